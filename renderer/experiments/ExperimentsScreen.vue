<script setup lang="ts">
import { FlaskConical, Play, SlidersHorizontal } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { JobInput } from '#shared/api/index.ts'
import { describeError } from '#shared/errors.ts'
import { formatDuration } from '#shared/format.ts'
import EmptyState from '../components/EmptyState.vue'
import ScreenFrame from '../components/ScreenFrame.vue'
import { api } from '../shell/api.ts'
import { useCommands } from '../shell/commands.ts'
import { runningJobs, startJob } from '../shell/jobs.ts'
import { destination, navigate } from '../shell/navigation.ts'
import { isCancellation, notify } from '../shell/notices.ts'
import { useQuery } from '../shell/query.ts'
import ExperimentResult from './ExperimentResult.vue'
import PlanSummary from './PlanSummary.vue'
import SettingsDialog from './SettingsDialog.vue'
import StageList from './StageList.vue'

const { data: plan } = useQuery(api.experimentPlan, () => ({}))
const { data: results } = useQuery(api.experiments, () => ({}))
const chosenId = ref<number>()
const isChoosing = ref(false)
const failure = ref<string>()

const running = computed(() => runningJobs.filter(({ name }) => name === 'experiment'))
const shown = computed(() => results.value?.find(({ id }) => id === chosenId.value) ?? results.value?.[0])
const canRun = computed(() => plan.value?.problem === null)
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

async function run(settings: JobInput<'experiment'> = {}): Promise<void> {
  isChoosing.value = false
  failure.value = undefined
  const isElsewhere = () => destination.value.screen !== 'experiments'
  try {
    chosenId.value = (await startJob('experiment', settings)).id
    if (isElsewhere())
      notify('The experiment has finished.', { title: 'See the result', run: () => navigate('experiments') })
  } catch (error) {
    if (!isCancellation(error)) failure.value = describeError(error)
    if (isElsewhere()) throw error
  }
}

useCommands('Experiments', () => [
  { title: 'Run an experiment', keys: ['Mod+Enter'], disabled: !canRun.value, run },
  { title: 'Run with settings…', run: () => (isChoosing.value = true) },
])
</script>

<template>
  <ScreenFrame title="Experiments">
    <template v-if="shown" #tools>
      <select
        class="runs"
        aria-label="Result"
        :value="shown.id"
        @change="chosenId = Number(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="{ id, time, settings, outOfDate } in results" :key="id" :value="id">
          {{ when.format(new Date(time)) }}: {{ settings.adapt?.join(', ') || 'baseline'
          }}{{ outOfDate ? ' (out of date)' : '' }}
        </option>
      </select>
    </template>
    <template v-if="shown || running.length" #actions>
      <span v-if="plan && canRun && !running.length" class="muted"
        >A run takes about {{ formatDuration(plan.seconds) }}</span
      >
      <button class="button" @click="isChoosing = true"><SlidersHorizontal /> Settings…</button>
      <button class="button primary" :disabled="!canRun" :title="plan?.problem ?? undefined" @click="run()">
        <Play /> {{ running.length ? 'Queue another' : 'Run' }}
      </button>
    </template>

    <div class="page" tabindex="0">
      <p v-if="failure" class="note error" role="alert">The experiment failed. {{ failure }}</p>
      <StageList v-for="job in running" :key="job.id" :job />
      <ExperimentResult v-if="shown" :key="shown.id" :summary="shown" @rerun="run" />
      <template v-else-if="plan && results && !running.length">
        <EmptyState v-if="plan.problem" :icon="FlaskConical" title="Nothing to train on yet" class="first">
          {{ plan.problem }}
          <template #actions
            ><button class="button primary" @click="navigate('corpus')">Go to the corpus</button></template
          >
        </EmptyState>
        <div v-else class="first ready stack">
          <h2>Does adapting help?</h2>
          <p class="muted">
            One click trains a phrase-based translator, adapts it, and compares the two on your test text.
          </p>
          <PlanSummary class="card" :plan />
          <div class="row">
            <button class="button primary large" @click="run()"><Play /> Run</button>
            <button class="button large" @click="isChoosing = true"><SlidersHorizontal /> Settings…</button>
          </div>
        </div>
      </template>
    </div>
    <SettingsDialog v-if="isChoosing" @run="run" @close="isChoosing = false" />
  </ScreenFrame>
</template>

<style scoped>
.runs {
  max-width: min(420px, 30vw);
}
.page {
  outline: 0;
}
.first {
  margin: auto;
}
.ready {
  width: 560px;
  max-width: 100%;
}
h2 {
  margin-bottom: -8px;
  font-size: 20px;
}
</style>
