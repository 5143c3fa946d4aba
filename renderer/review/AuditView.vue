<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { CorpusSet, Id } from '#shared/corpus.ts'
import { auditSection } from '#shared/report/review.ts'
import EmptyState from '../components/EmptyState.vue'
import ResultSection from '../components/result/ResultSection.vue'
import { api } from '../shell/api.ts'
import { notify } from '../shell/notices.ts'
import { useQuery } from '../shell/query.ts'
import AuditQuestions from './AuditQuestions.vue'

const { set } = defineProps<{ set: CorpusSet }>()
const { data: audits } = useQuery(api.audits, () => ({}))
const chosenId = ref<Id>()
const draft = ref({ size: 120, seed: 1 })
const mode = ref<'new' | 'judging' | 'results'>()

const audit = computed(() => audits.value?.find(({ id }) => id === chosenId.value) ?? audits.value?.[0])
const isFinished = computed(() =>
  audit.value?.items.every(({ asked, answers }) => asked.every((question) => answers[question])),
)
const shown = computed(() => (audit.value ? (mode.value ?? (isFinished.value ? 'results' : 'judging')) : 'new'))
const { data: findings } = useQuery(api.auditFindings, () =>
  audit.value && shown.value === 'results' ? { auditId: audit.value.id } : null,
)

function offerNew(): void {
  draft.value.seed = Math.max(...audits.value!.map(({ seed }) => seed)) + 1
  mode.value = 'new'
}

async function start(): Promise<void> {
  await api.startAudit({ setIds: [set.id], ...draft.value })
  mode.value = chosenId.value = undefined
}

async function keepAnswers(): Promise<void> {
  await api.applyAudit({ auditId: audit.value!.id })
  notify('The answers are now corrections, and badly aligned lines are flagged.')
}
</script>

<template>
  <EmptyState v-if="audits && shown === 'new'" :icon="Dices" title="How good are the automatic labels?">
    Judge a random sample of “{{ set.name }}” without seeing them, and get their accuracy, confusion matrices and kappa.
    <template #actions>
      <form class="row" @submit.prevent="start">
        <label class="option"
          >Lines <input v-model.number="draft.size" type="number" min="1" max="5000" required
        /></label>
        <label class="option">Seed <input v-model.number="draft.seed" type="number" required /></label>
        <button class="button primary">Start the audit</button>
        <button v-if="audit" type="button" class="button" @click="mode = undefined">Cancel</button>
      </form>
    </template>
  </EmptyState>
  <AuditQuestions v-else-if="audit && shown === 'judging'" :key="audit.id" :audit @results="mode = 'results'" />
  <div v-else-if="audit" class="page" tabindex="0">
    <div class="row wrap">
      <select
        v-if="audits!.length > 1"
        aria-label="Audit"
        :value="audit.id"
        @change="chosenId = Number(($event.target as HTMLSelectElement).value)"
      >
        <option v-for="{ id, author, seed, items } in audits" :key="id" :value="id">
          {{ author }}, seed {{ seed }}, {{ items.length }} lines
        </option>
      </select>
      <button class="button" @click="mode = 'judging'">{{ isFinished ? 'See the answers' : 'Go on judging' }}</button>
      <button class="button" @click="keepAnswers">Keep the answers as corrections</button>
      <button class="button" @click="offerNew">New audit…</button>
    </div>
    <ResultSection v-if="findings" :section="auditSection(findings, audit.seed, audit.author)" />
  </div>
</template>

<style scoped>
input {
  width: 80px;
}
</style>
