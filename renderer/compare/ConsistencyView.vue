<script setup lang="ts">
import { onActivated, onMounted, onUnmounted, ref, shallowRef } from 'vue'
import type { Consistency, SystemPair } from '#shared/api/differences.ts'
import { describeError } from '#shared/errors.ts'
import { consistencySection } from '#shared/report/consistency.ts'
import JobProgress from '../components/JobProgress.vue'
import ResultSection from '../components/result/ResultSection.vue'
import { revision } from '../shell/api.ts'
import { runningJob, startJob } from '../shell/jobs.ts'

const { pair } = defineProps<{ pair: SystemPair }>()
const result = shallowRef<Consistency>()
const error = ref<string>()
let measuredAt: number | undefined

async function measure(): Promise<void> {
  error.value = result.value = undefined
  try {
    result.value = await startJob('consistency', { pair })
    measuredAt = revision.value
  } catch (failure) {
    error.value = describeError(failure)
  }
}

onMounted(measure)
onActivated(() => result.value && measuredAt !== revision.value && measure())
onUnmounted(() => runningJob('consistency')?.cancel())
</script>

<template>
  <div class="page" tabindex="0">
    <ResultSection v-if="result" :section="consistencySection(result)" />
    <p v-else-if="error" class="note error">{{ error }} <button class="link" @click="measure">Try again</button></p>
    <JobProgress v-else-if="runningJob('consistency')" :job="runningJob('consistency')!" />
  </div>
</template>
