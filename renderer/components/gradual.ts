import { computed, type ComputedRef, ref, watchPostEffect } from 'vue'

/** Gives the start of a list, and `step` more of its items in each frame, so that drawing a long one never freezes the window. */
export function useGradually<Item>(items: () => Item[], step: () => number): ComputedRef<Item[]> {
  const count = ref(step())
  watchPostEffect((onCleanup) => {
    if (count.value >= items().length) return
    const frame = requestAnimationFrame(() => (count.value += step()))
    onCleanup(() => cancelAnimationFrame(frame))
  })
  return computed(() => items().slice(0, count.value))
}
