<!-- A user's text in its own direction, with spans marked. Marks are plain inline boxes, so reading order is unchanged. -->
<script setup lang="ts">
import { computed } from 'vue'

const { text, spans = [] } = defineProps<{
  text: string
  language?: string
  spans?: [number, number][]
  tone?: 'good' | 'bad'
}>()
const emit = defineEmits<{ pick: [span: [number, number]] }>()

const pieces = computed(() => {
  const found: { start: number; end: number; marked: boolean }[] = []
  let at = 0
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    if (start > at) found.push({ start: at, end: start, marked: false })
    if (end > at) found.push({ start: Math.max(start, at), end, marked: true })
    at = Math.max(at, end)
  }
  return [...found, { start: at, end: text.length, marked: false }]
})
</script>

<template>
  <div class="text" dir="auto" :lang="language">
    <template v-for="{ start, end, marked } in pieces" :key="start">
      <mark v-if="marked" :class="tone" @click="emit('pick', [start, end])">{{ text.slice(start, end) }}</mark>
      <template v-else>{{ text.slice(start, end) }}</template>
    </template>
  </div>
</template>

<style scoped>
.text {
  min-width: 0;
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.text:lang(ar),
.text:lang(zh) {
  font-size: 1.08em;
}
mark.good {
  background: var(--good-soft);
}
mark.bad {
  background: var(--bad-soft);
}
</style>
