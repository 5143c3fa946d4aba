import { computed, onUnmounted, ref, shallowRef, watch } from 'vue'
import type { ResultKind, Saved } from '#shared/api/analysis.ts'
import type { JobInput } from '#shared/api/index.ts'
import { describeError } from '#shared/errors.ts'
import { api } from '../shell/api.ts'
import { type RunningJob, runningJobs, startJob, startJobWithoutOutput } from '../shell/jobs.ts'
import { isCancellation } from '../shell/notices.ts'
import { overview } from '../shell/project.ts'
import { useQuery } from '../shell/query.ts'

/** The saved result for some settings. A missing one is computed at once, and an outdated one on `update`. */
export function useSavedResult<Kind extends ResultKind>(kind: () => Kind, input: () => JobInput<Kind>) {
  const question = () => ({ kind: kind(), input: input() })
  const key = computed(() => JSON.stringify(question()))
  // A result never changes, so it is fetched and drawn only once, however often the project changes.
  let known: Saved<Kind> | null = null
  const query = useQuery(async (asked: ReturnType<typeof question>) => {
    const found = await api.findAnalysis({ ...asked, knownId: known?.id })
    known = found && ({ ...found, content: found.content ?? known!.content } as Saved<Kind>)
    return { key: JSON.stringify(asked), saved: known }
  }, question)
  const answer = computed(() => (query.data.value?.key === key.value ? query.data.value : undefined))
  /** A read-only project cannot save what was computed. */
  const unsaved = shallowRef<Saved<Kind>['content']>()
  const job = shallowRef<RunningJob>()
  const failure = ref<string>()
  const cancelled = ref(false)

  async function update(): Promise<void> {
    abandon()
    const finished = (overview.value.isReadOnly ? startJob : startJobWithoutOutput)(kind(), input())
    const own = (job.value = runningJobs.at(-1))
    try {
      const content = await finished
      if (job.value === own && content) unsaved.value = content as Saved<Kind>['content']
    } catch (error) {
      if (job.value !== own) return
      if (isCancellation(error)) cancelled.value = true
      else failure.value = describeError(error)
    } finally {
      if (job.value === own) job.value = undefined
    }
  }

  /** Cancels the job that nobody waits for any longer. What it has finished is in the cache. */
  function abandon(): void {
    job.value?.cancel()
    job.value = failure.value = unsaved.value = undefined
    cancelled.value = false
  }

  watch(key, abandon)
  onUnmounted(abandon)
  watch(
    () => answer.value?.saved === null && key.value,
    (missing) => missing && update(),
  )
  return {
    content: computed(() => unsaved.value ?? answer.value?.saved?.content),
    outOfDate: computed(() => !unsaved.value && (answer.value?.saved?.outOfDate ?? false)),
    failure: computed(() => failure.value ?? query.error.value),
    job,
    cancelled,
    update,
  }
}
