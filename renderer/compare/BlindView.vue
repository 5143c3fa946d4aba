<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { Both, SystemPair, verdicts } from '#shared/api/differences.ts'
import type { System } from '#shared/corpus.ts'
import { formatCount, plural } from '#shared/format.ts'
import { formatP, isSignificant } from '#shared/scores.ts'
import AnswerButtons from '../components/AnswerButtons.vue'
import MarkedText from '../components/MarkedText.vue'
import { api } from '../shell/api.ts'
import { showSegments } from '../shell/navigation.ts'
import { useQuery } from '../shell/query.ts'
import { changedSpans } from './word-diff.ts'

const { pair, systems } = defineProps<{ pair: SystemPair; systems: Both<System> }>()
const { data: round, error } = useQuery(api.blindRound, () => ({ pair }))
const page = useTemplateRef('page')
const showsReference = ref(false)
/** The tally stays hidden while judging: watching it would give the sides away. */
const showsResult = ref(false)

const next = computed(() => (showsResult.value ? null : round.value?.next))
const spans = computed(() => next.value && changedSpans([next.value.left, next.value.right]))
const judged = computed(() => (round.value ? round.value.wins.flat().length + round.value.ties : 0))

const judge = (verdict: (typeof verdicts)[number]) => () => api.judgePair({ ...next.value!, verdict })
const answers = [
  { title: 'Left is better', keys: ['ArrowLeft'], run: judge('left') },
  { title: 'Neither', keys: ['ArrowDown'], run: judge('tie') },
  { title: 'Right is better', keys: ['ArrowRight'], run: judge('right') },
]

const verdict = computed(() => {
  const { wins, p } = round.value!
  const leader = Number(wins[1].length > wins[0].length)
  const counts = `${formatCount(wins[leader].length)} to ${formatCount(wins[1 - leader].length)} (sign test, p ${p < 0.001 ? '' : '= '}${formatP(p)})`
  if (!judged.value) return 'No pair has been judged.'
  return isSignificant(p)
    ? `You preferred “${systems[leader].name}”, by ${counts}.`
    : `Your judgements do not tell the systems apart: ${counts}.`
})

onMounted(() => page.value?.focus())
</script>

<template>
  <div ref="page" class="page" tabindex="0">
    <p v-if="error" class="note error">{{ error }}</p>
    <template v-else-if="round && next && spans">
      <div class="row wrap">
        <span class="grow muted" role="status"
          >{{ formatCount(judged) }} judged, {{ formatCount(round.remaining) }} to go. Stop whenever you like.</span
        >
        <label class="option"><input v-model="showsReference" type="checkbox" /> Show the reference</label>
        <button class="button" :disabled="!judged" @click="showsResult = true">See the result</button>
      </div>
      <div class="source">
        <MarkedText :text="next.source" :language="systems[0].source" />
        <MarkedText v-if="showsReference" class="muted" :text="next.reference" :language="systems[0].target" />
      </div>
      <div class="sides">
        <MarkedText
          v-for="(text, side) in [next.left, next.right]"
          :key="side"
          class="card"
          :text
          :language="systems[0].target"
          :spans="spans[side]"
        />
      </div>
      <AnswerButtons class="answers" question="Which translation is better?" :answers />
    </template>
    <template v-else-if="round">
      <p class="verdict">{{ verdict }}</p>
      <ul>
        <li v-for="(segmentIds, side) in round.wins" :key="side">
          <button
            class="link"
            @click="
              showSegments({ segmentIds }, { title: `Better in ${systems[side].name}`, systemIds: pair.systemIds })
            "
          >
            {{ plural(segmentIds.length, 'line') }}
          </button>
          better in {{ systems[side].name }}
        </li>
        <li>{{ plural(round.ties, 'tie') }}, which the test leaves out</li>
      </ul>
      <div v-if="round.next"><button class="button" @click="showsResult = false">Go on judging</button></div>
    </template>
  </div>
</template>

<style scoped>
.page {
  outline: 0;
}
.page > * {
  width: 100%;
  max-width: 900px;
  margin-inline: auto;
}
.source {
  margin-top: 4vh;
  font-size: 16px;
  text-align: center;
}
.sides {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 16px;
  min-height: 120px;
  font-size: 15px;
}
.answers {
  justify-content: center;
}
</style>
