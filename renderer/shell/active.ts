import { onActivated, onDeactivated, onUnmounted, ref, type Ref } from 'vue'

/** False while the calling component's screen is kept in the background, and once it is gone. */
export function useIsActive(): Ref<boolean> {
  const isActive = ref(true)
  onActivated(() => (isActive.value = true))
  onDeactivated(() => (isActive.value = false))
  onUnmounted(() => (isActive.value = false))
  return isActive
}
