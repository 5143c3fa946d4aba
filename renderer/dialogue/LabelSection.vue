<!-- One variable in the inspector: its categories to choose from, and why the annotator chose as it did. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { Utterance, UtteranceDetails } from '#shared/api/dialogue.ts'
import { categoryColour } from '#shared/colours.ts'
import { formatPercent } from '#shared/format.ts'
import type { Variable } from '#shared/labels.ts'
import MarkedText from '../components/MarkedText.vue'

const { variable, line } = defineProps<{ variable: Variable; line: Utterance & UtteranceDetails }>()
const emit = defineEmits<{ set: [value: string] }>()

const label = computed(() => line.labels[variable.id])
const automatic = computed(() => line.automatic[variable.id])
const evidence = computed(() => automatic.value?.evidence)
const source = computed(() => {
  if (!label.value) return 'no label'
  const { layer, author, confidence = 1 } = label.value
  return { manual: `set by ${author}`, imported: 'imported', automatic: `${formatPercent(confidence)} sure` }[layer]
})
</script>

<template>
  <section :aria-label="variable.name">
    <div class="row">
      <h3 class="grow truncate">{{ variable.name }}</h3>
      <span class="small muted truncate">{{ source }}</span>
    </div>
    <div class="choices">
      <button
        v-for="{ name, key } in variable.categories"
        :key="name"
        :aria-pressed="name === label?.value"
        :style="{ '--colour': categoryColour(name) }"
        @mousedown.prevent
        @click="emit('set', name)"
      >
        <span v-if="key" class="key" aria-hidden="true">{{ key }}</span> {{ name }}
      </button>
    </div>
    <p v-if="evidence" class="small muted">
      <template v-if="automatic.value !== label.value">The annotator said {{ automatic.value }}: </template
      >{{ evidence.reason }}
    </p>
    <MarkedText
      v-if="evidence?.language && evidence.spans?.length"
      class="small"
      :text="line.texts[evidence.language] ?? ''"
      :language="evidence.language"
      :spans="evidence.spans"
    />
  </section>
</template>

<style scoped>
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}
button {
  padding: 1px 7px;
  border: 1px solid var(--border);
  border-radius: 5px;
  background: var(--surface);
  font-size: 12px;
}
button:hover {
  border-color: var(--colour);
}
button[aria-pressed='true'] {
  border-color: var(--colour);
  background: color-mix(in srgb, var(--colour) 16%, var(--surface));
}
.key {
  color: var(--text-muted);
  font-size: 10px;
  font-weight: 600;
  text-transform: uppercase;
}
</style>
