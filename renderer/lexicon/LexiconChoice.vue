<!-- A button that makes one change to the lexicon, and beside it what that would do. -->
<script setup lang="ts">
import { ref } from 'vue'
import { describeImpact } from '#shared/annotation-text.ts'
import type { LexiconChange } from '#shared/lexicon.ts'
import { api } from '../shell/api.ts'
import { useQuery } from '../shell/query.ts'
import { changeLexicon } from './kinds.ts'

const { change } = defineProps<{ title: string; change: LexiconChange }>()
const emit = defineEmits<{ done: [] }>()

const applying = ref(false)
const { data: impact, error } = useQuery(api.previewLexiconChange, () => (applying.value ? null : change))

async function apply(): Promise<void> {
  applying.value = true
  try {
    await changeLexicon(change)
    emit('done')
  } finally {
    applying.value = false
  }
}
</script>

<template>
  <button type="button" class="button" :disabled="applying || Boolean(error)" @click="apply">{{ title }}</button>
  <span class="small" :class="error ? 'bad' : 'muted'" aria-live="polite">
    {{ error ?? (impact ? `changes ${describeImpact(impact)}` : applying ? 'changing…' : 'counting…') }}
  </span>
</template>
