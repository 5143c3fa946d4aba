<!-- Goes through one film: first the speakers who may be one character, then the lines that have no speaker. -->
<script setup lang="ts">
import { Check, CheckCheck, ChevronDown } from '@lucide/vue'
import { computed, onActivated, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Id } from '#shared/corpus.ts'
import type { PossibleMerge } from '#shared/films.ts'
import { formatCount, plural } from '#shared/format.ts'
import { useCursor } from '../../components/cursor.ts'
import EmptyState from '../../components/EmptyState.vue'
import QuickPick from '../../components/QuickPick.vue'
import { onStepTaken } from '../../components/step-taken.ts'
import VirtualList from '../../components/VirtualList.vue'
import { api } from '../../shell/api.ts'
import { useCommands } from '../../shell/commands.ts'
import { overview, refreshOverview } from '../../shell/project.ts'
import { useQuery } from '../../shell/query.ts'
import { holdKeys } from '../../shell/type-ahead.ts'
import MergePanel from './MergePanel.vue'
import SpeakerPanel from './SpeakerPanel.vue'

type Question = { merge: PossibleMerge; line?: never } | { line: { id: Id; text: string }; merge?: never }

const { setId } = defineProps<{ setId: Id }>()
const list = useTemplateRef('list')
const { data: films } = useQuery(api.filmsToCast, () => ({ setId }))
const chosenFilm = ref<Id>()
const film = computed(() => films.value?.find(({ documentId }) => documentId === chosenFilm.value))
watch(films, (listed = []) => {
  if (!film.value) chosenFilm.value = (listed.find(({ openLines }) => openLines > 0) ?? listed[0])?.documentId
})
const isChoosing = ref(false)
/** Films with open lines come first, since a long list shows only its start. */
const filmChoices = computed(() =>
  (films.value ?? [])
    .toSorted((a, b) => Math.sign(b.openLines) - Math.sign(a.openLines))
    .map(({ documentId, name, openLines }) => ({
      title: name,
      remark: `${plural(openLines, 'line')} without a speaker`,
      run: () => (chosenFilm.value = documentId),
    })),
)

/** The questions stay as they were listed, so that an answer can be seen and changed. */
const questions = shallowRef<Question[]>()
const { cursor, moveTo } = useCursor('question', () => questions.value?.length ?? 0, list)
const current = computed(() => questions.value?.[cursor.value])

/** For each step of the history that answered a question here, this holds the question's place and whether it was undone. */
const steps = ref(new Map<number, { index: number; undone: boolean }>())
const answered = computed(
  () => new Set([...steps.value.values()].flatMap(({ index, undone }) => (undone ? [] : index))),
)

async function listQuestions(): Promise<void> {
  const documentId = chosenFilm.value
  if (documentId === undefined) return void (questions.value = undefined)
  const [merges, lines] = await Promise.all([api.possibleMerges({ documentId }), api.openLines({ documentId })])
  if (documentId !== chosenFilm.value) return
  questions.value = [...merges.map((merge) => ({ merge })), ...lines.map((line) => ({ line }))]
  steps.value.clear()
  moveTo(0)
  list.value?.focus()
}

/** Saves an answer and moves on, unless `save` gives false. Keys wait, since the next suggestions depend on the answer. */
async function answer(save: () => Promise<unknown>): Promise<void> {
  const [index, before] = [cursor.value, overview.value.undoId]
  const moveOn = async () => {
    await refreshOverview()
    const { undoId } = overview.value
    if (undoId !== null && undoId !== before) steps.value.set(undoId, { index, undone: false })
    moveTo(index + 1)
  }
  if ((await save()) !== false) await holdKeys(moveOn())
}

onStepTaken((taken) => {
  const step = steps.value.get(taken.id)
  if (!step) return
  step.undone = taken.undone
  moveTo(step.undone ? step.index : step.index + 1)
})
watch(chosenFilm, listQuestions)
watch(list, () => list.value?.focus())
onActivated(() => (steps.value.size > 0 ? list.value?.focus() : listQuestions()))
useCommands('Speakers', () => [
  { title: 'Choose a film…', keys: ['f'], run: () => (isChoosing.value = true) },
  { title: 'Update the list of questions', keys: ['r'], run: listQuestions },
])
</script>

<template>
  <EmptyState v-if="films?.length === 0" :icon="CheckCheck" title="No films in this set">
    This view settles who speaks in a film. Choose another set, or drop a film’s subtitles on this window.
  </EmptyState>
  <div v-else class="panes">
    <div class="question-list">
      <div class="stack head">
        <button v-if="film" type="button" class="button film" title="Choose a film (F)" @click="isChoosing = true">
          <span class="grow truncate"
            ><bdi>{{ film.name }}</bdi> ({{ formatCount(film.openLines) }} without a speaker)</span
          >
          <ChevronDown />
        </button>
        <div class="row">
          <span class="grow truncate muted" role="status">
            {{ formatCount(answered.size) }} of {{ formatCount(questions?.length ?? 0) }} answered
          </span>
          <button class="link" title="List the questions that are still open (R)" @click="listQuestions">Update</button>
        </div>
      </div>
      <VirtualList
        v-if="questions?.length"
        ref="list"
        v-slot="{ index }"
        label="Questions"
        :count="questions.length"
        :row-height="36"
      >
        <div
          v-for="({ merge, line }, only) in questions.slice(index, index + 1)"
          :key="only"
          class="question list-row row"
          :aria-current="index === cursor"
          @click="moveTo(index)"
        >
          <span v-if="merge" class="grow truncate">
            <strong
              ><bdi>{{ merge.minor.name }}</bdi> = <bdi>{{ merge.major.name }}</bdi>?</strong
            >
            <span class="muted small"> · {{ plural(merge.minor.lines, 'line') }}</span>
          </span>
          <span v-else class="grow truncate" dir="auto">{{ line.text }}</span>
          <Check v-if="answered.has(index)" class="good" role="img" aria-hidden="false" aria-label="answered" />
        </div>
      </VirtualList>
    </div>
    <MergePanel v-if="current?.merge && film" :merge="current.merge" :document-id="film.documentId" :answer />
    <SpeakerPanel
      v-else-if="current?.line && film"
      :segment-id="current.line.id"
      :document-id="film.documentId"
      :answer
    />
    <EmptyState v-else-if="questions" :icon="CheckCheck" title="Nothing to settle in this film">
      Every line has a speaker, and no two speakers look like one character.
    </EmptyState>
    <QuickPick v-if="isChoosing" title="Choose a film" :choices="filmChoices" @close="isChoosing = false" />
  </div>
</template>

<style scoped>
.head {
  gap: 6px;
}
.film {
  font-weight: 400;
  text-align: start;
}
.question {
  height: 36px;
  padding: 0 12px;
}
.panes > .page {
  gap: 16px;
  outline: 0;
}
</style>
