<script setup lang="ts">
import { computed, onMounted, reactive, ref, useTemplateRef, watch } from 'vue'
import { auditQuestions, type Answers, type Audit, type AuditQuestion } from '#shared/api/review.ts'
import type { Id } from '#shared/corpus.ts'
import { languageName } from '#shared/format.ts'
import { api } from '../shell/api.ts'
import { useCommands } from '../shell/commands.ts'
import { overview } from '../shell/project.ts'
import { useQuery } from '../shell/query.ts'
import AnswerButtons, { type Answer } from '../components/AnswerButtons.vue'
import ContextLines from './ContextLines.vue'

const { audit } = defineProps<{ audit: Audit }>()
const emit = defineEmits<{ results: [] }>()
const page = useTemplateRef('page')

/** Answers count from the moment of the key, before the project has confirmed them. */
const unconfirmed = reactive(new Map<Id, Answers>())
const answersOf = ({ segmentId, answers }: Audit['items'][number]) => ({ ...answers, ...unconfirmed.get(segmentId) })
const isAnswered = (item: Audit['items'][number]) => item.asked.every((question) => answersOf(item)[question])
const cursor = ref(
  Math.max(
    0,
    audit.items.findIndex((item) => !isAnswered(item)),
  ),
)
const item = computed(() => audit.items[cursor.value])
const { data: context } = useQuery(
  api.lineInContext,
  () => item.value && { segmentId: item.value.segmentId, by: 'neighbours' as const },
)

const wordings = computed(() => ({
  alignment: 'Speaker and translation',
  gender: 'The speaker’s gender',
  act: `Act, in ${languageName(overview.value.source)}`,
  register: 'Register',
}))

const moveTo = (index: number) => (cursor.value = Math.max(0, Math.min(index, audit.items.length - 1)))

async function give(question: AuditQuestion, answer: string): Promise<void> {
  const { segmentId } = item.value
  const wasAnswered = isAnswered(item.value)
  unconfirmed.set(segmentId, { ...unconfirmed.get(segmentId), [question]: answer })
  if (!wasAnswered && isAnswered(item.value)) moveTo(cursor.value + 1)
  await api.answerAudit({ auditId: audit.id, segmentId, question, answer })
}

function choices(question: AuditQuestion): Answer[] {
  const categories = overview.value.variables.find(({ name }) => name === question)?.categories
  return auditQuestions[question].map((answer, i) => {
    const key = question === 'alignment' ? 'ax'[i] : categories?.[i].key
    return {
      title: answer,
      keys: key ? [key] : [],
      isChosen: answersOf(item.value)[question] === answer,
      run: () => give(question, answer),
    }
  })
}

watch(
  () => audit,
  () => {
    for (const { segmentId, answers } of audit.items)
      if (
        Object.entries(unconfirmed.get(segmentId) ?? {}).every(
          ([question, answer]) => answers[question as AuditQuestion] === answer,
        )
      )
        unconfirmed.delete(segmentId)
  },
)
onMounted(() => page.value?.focus())
useCommands('Audit', () => [
  { title: 'Next line', keys: ['ArrowDown', 'j'], keyOnly: true, run: () => moveTo(cursor.value + 1) },
  { title: 'Previous line', keys: ['ArrowUp', 'k'], keyOnly: true, run: () => moveTo(cursor.value - 1) },
])
</script>

<template>
  <div ref="page" class="page" tabindex="0">
    <div class="row">
      <strong class="number" role="status">Line {{ cursor + 1 }} of {{ audit.items.length }}</strong>
      <progress aria-label="Lines judged" :value="audit.items.filter(isAnswered).length" :max="audit.items.length" />
      <button class="button" @click="emit('results')">Results so far</button>
    </div>
    <dl v-if="item">
      <template v-for="question in item.asked" :key="question">
        <dt class="muted">{{ wordings[question] }}</dt>
        <dd><AnswerButtons :question="wordings[question]" :answers="choices(question)" /></dd>
      </template>
    </dl>
    <ContextLines v-if="context" :lines="context.lines" :segment-id="context.line.id" />
  </div>
</template>

<style scoped>
.page {
  outline: 0;
}
.page > * {
  max-width: 960px;
}
dl {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: 8px 20px;
}
</style>
