import { ref, watch, type Ref } from 'vue'

/** A piece of layout or a choice that outlives a restart. Nothing of the project belongs here. */
export function useRemembered<Value>(name: string, initial: Value): Ref<Value> {
  const saved = localStorage.getItem(name)
  const value = ref(saved === null ? initial : JSON.parse(saved)) as Ref<Value>
  watch(value, () => localStorage.setItem(name, JSON.stringify(value.value)), { deep: true })
  return value
}
