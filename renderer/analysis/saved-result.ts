import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import type { ResultKind, Saved } from '#shared/api/analysis.ts'
import type { JobInput } from '#shared/api/index.ts'
import { describeError } from '#shared/errors.ts'
import { api } from '../shell/api.ts'
import { type RunningJob, runningJobs, startJob } from '../shell/jobs.ts'
import { isCancellation } from '../shell/notices.ts'
import { useQuery } from '../shell/query.ts'

/** The saved result for some settings. One that is missing is computed at once; one that is out of date, on `renew`. */
export function useSavedResult<Kind extends ResultKind>(kind: () => Kind, input: () => JobInput<Kind>) {
  const question = () => ({ kind: kind(), input: input() })
  const key = computed(() => JSON.stringify(question()))
  const query = useQuery(
    async (asked: ReturnType<typeof question>) => ({
      key: JSON.stringify(asked),
      saved: await api.findAnalysis(asked),
    }),
    question,
  )
  const answer = computed(() => (query.data.value?.key === key.value ? query.data.value : undefined))
  // A result never changes, so a fresh copy of it must not make every chart draw itself again.
  const saved = computed<Saved<Kind> | undefined>((last) => {
    const fresh = (answer.value?.saved ?? undefined) as Saved<Kind> | undefined
    return fresh && fresh.id === last?.id ? last : fresh
  })
  const job = shallowRef<RunningJob>()
  const failure = ref<string>()
  const cancelled = ref(false)

  async function renew(): Promise<void> {
    abandon()
    const finished = startJob(kind(), input())
    const own = (job.value = runningJobs.at(-1))
    try {
      await finished
    } catch (error) {
      if (job.value !== own) return
      if (isCancellation(error)) cancelled.value = true
      else failure.value = describeError(error)
    } finally {
      if (job.value === own) job.value = undefined
    }
  }

  /** Nobody waits for it any longer, and what it has finished is in the cache. */
  function abandon(): void {
    job.value?.cancel()
    job.value = failure.value = undefined
    cancelled.value = false
  }

  watch(key, abandon)
  onUnmounted(abandon)
  watch(
    () => answer.value?.saved === null && key.value,
    (missing) => missing && renew(),
  )
  return {
    content: computed(() => saved.value?.content),
    outOfDate: computed(() => answer.value?.saved?.outOfDate ?? false),
    failure: computed(() => failure.value ?? query.error.value),
    job,
    cancelled,
    renew,
  }
}
