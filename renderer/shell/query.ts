import { ref, shallowRef, watch } from 'vue'
import { describeError } from '#shared/errors.ts'
import { useIsActive } from './active.ts'
import { revision } from './api.ts'

/**
 * Keeps a call's answer up to date while its screen is shown: it runs again when its input or the project changes. A
 * null input means that there is nothing to ask. The last answer stays on screen until the next has come.
 */
export function useQuery<Input, Output>(ask: (input: Input) => Promise<Output>, input: () => NoInfer<Input> | null) {
  const data = shallowRef<Output>()
  const error = ref<string>()
  const loading = ref(false)
  const isActive = useIsActive()
  const question = () => `${revision.value} ${JSON.stringify(input())}`
  let asked: string | undefined

  // One call at a time, so that a burst of changes cannot pile up work in the service.
  async function refresh(): Promise<void> {
    if (loading.value) return
    loading.value = true
    while (isActive.value && asked !== question()) {
      asked = question()
      const current = input()
      try {
        const answer = current === null ? undefined : await ask(current)
        if (JSON.stringify(input()) === JSON.stringify(current)) [data.value, error.value] = [answer, undefined]
      } catch (failure) {
        ;[data.value, error.value] = [undefined, describeError(failure)]
      }
    }
    loading.value = false
  }

  watch([question, isActive], refresh, { immediate: true })
  return { data, error, loading }
}
