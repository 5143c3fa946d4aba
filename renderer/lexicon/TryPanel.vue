<!-- Shows what the lexicon finds in a typed sentence. -->
<script setup lang="ts">
import { ref } from 'vue'
import { formatPercent, languageName } from '#shared/format.ts'
import { registerOf, type RegisterThresholds } from '#shared/lexicon.ts'
import LabelChip from '../components/LabelChip.vue'
import MarkedText from '../components/MarkedText.vue'
import { api } from '../shell/api.ts'
import { useQuery } from '../shell/query.ts'
import LexiconAction from './LexiconAction.vue'

const { language } = defineProps<{ language: string; thresholds: RegisterThresholds }>()

const text = ref('')
const picked = ref('')
const { data: reading } = useQuery(api.readWithLexicon, () =>
  text.value.trim() ? { language, text: text.value } : null,
)
</script>

<template>
  <section class="stack" aria-label="Try a sentence">
    <h3>Try a sentence</h3>
    <textarea
      v-model="text"
      dir="auto"
      :lang="language"
      maxlength="2000"
      :aria-label="`A sentence in ${languageName(language)}`"
      :placeholder="`A sentence in ${languageName(language)}`"
      @input="picked = ''"
    />
    <template v-if="reading">
      <MarkedText
        :text
        :language
        :spans="reading.matches.map(({ start, end }) => [start, end])"
        @pick="picked = text.slice(...$event)"
      />
      <p class="row wrap">
        <LabelChip :label="{ value: registerOf(reading, thresholds) }" />
        <span class="muted small"
          >scores: {{ formatPercent(reading.vulgar) }} vulgar, {{ formatPercent(reading.colloquial) }} colloquial</span
        >
      </p>
      <LexiconAction v-if="picked" :expression="picked" :language @done="picked = ''" />
    </template>
  </section>
</template>

<style scoped>
:deep(mark) {
  cursor: pointer;
}
</style>
