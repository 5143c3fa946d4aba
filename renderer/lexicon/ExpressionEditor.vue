<!-- The selected expression, or a new one: choose its kind, see how many labels that moves, and apply it. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { LexiconRow } from '#shared/api/annotate.ts'
import { expressionKinds, type ExpressionKind } from '#shared/lexicon.ts'
import { kindHints } from './kinds.ts'
import LexiconChoice from './LexiconChoice.vue'

const { row, language } = defineProps<{ row: LexiconRow; language: string }>()

const kind = ref<ExpressionKind>('colloquial')
watch(
  () => `${row.expression} ${row.kind}`,
  () => (kind.value = row.kind ?? row.builtIn ?? kind.value),
  { immediate: true },
)

const choice = computed(() => {
  const to = kind.value === row.kind ? null : kind.value
  const title = !to ? 'Remove' : row.kind ? `Make ${to}` : to === row.builtIn ? 'Restore' : `Add as ${to}`
  return { title, change: { language, expression: row.expression, kind: to } }
})
</script>

<template>
  <div class="editor row wrap" role="group" aria-label="Selected expression">
    <strong class="truncate"
      ><bdi :lang="language">{{ row.expression }}</bdi></strong
    >
    <select v-model="kind" aria-label="Kind" :title="kindHints[kind]">
      <option v-for="name in expressionKinds" :key="name">{{ name }}</option>
    </select>
    <LexiconChoice :key="JSON.stringify(choice.change)" v-bind="choice" />
  </div>
</template>

<style scoped>
.editor {
  padding: 8px 16px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}
strong {
  max-width: 260px;
  font-weight: 600;
}
</style>
