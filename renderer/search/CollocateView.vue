<script setup lang="ts">
import { ref } from 'vue'
import type { SearchQuery, SearchScope } from '#shared/api/search.ts'
import { plural } from '#shared/format.ts'
import { api } from '../shell/api.ts'
import { useQuery } from '../shell/query.ts'
import ContrastTable from './ContrastTable.vue'

const { scope, query } = defineProps<{ scope: SearchScope; query: SearchQuery }>()
const emit = defineEmits<{ search: [query: SearchQuery] }>()
const span = ref(4)
const { data, error } = useQuery(api.collocates, () => ({ scope, query, span: span.value }))
</script>

<template>
  <div class="page" tabindex="0">
    <label class="option">
      Within
      <select v-model="span">
        <option v-for="words in [1, 2, 3, 4, 5, 10]" :key="words" :value="words">{{ plural(words, 'word') }}</option>
      </select>
      of a hit, in the same line
    </label>
    <p v-if="error" class="note error">{{ error }}</p>
    <ContrastTable
      v-else-if="data"
      :caption="`Words that keep company with “${query.text}”`"
      :counted="['Near', 'Elsewhere']"
      :rows="data.more"
      @pick="emit('search', { ...query, near: { word: $event, span } })"
    />
  </div>
</template>
