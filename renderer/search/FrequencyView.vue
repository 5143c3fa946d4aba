<script setup lang="ts">
import { ref } from 'vue'
import { perMillion, type SearchScope } from '#shared/api/search.ts'
import { formatCount, plural } from '#shared/format.ts'
import { api } from '../shell/api.ts'
import { useQuery } from '../shell/query.ts'

const PAGE = 200

const { scope } = defineProps<{ scope: SearchScope }>()
const emit = defineEmits<{ lookUp: [words: string] }>()
const length = ref(1)
const limit = ref(PAGE)
const { data, error } = useQuery(api.frequencies, () => ({ scope, length: length.value, limit: limit.value }))
</script>

<template>
  <div class="page" tabindex="0">
    <div class="row wrap">
      <select v-model="length" aria-label="Length">
        <option v-for="words in 4" :key="words" :value="words">
          {{ words === 1 ? 'Single words' : `Runs of ${words} words` }}
        </option>
      </select>
      <span v-if="data" class="muted"
        >{{ formatCount(data.total) }} different, in {{ plural(data.words, 'word') }}</span
      >
    </div>
    <p v-if="error" class="note error">{{ error }}</p>
    <table v-else-if="data" class="table">
      <thead>
        <tr>
          <th class="number">Rank</th>
          <th>Words</th>
          <th class="number">Count</th>
          <th class="number">Per million</th>
          <th class="number">Documents</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="({ words, count, documents }, i) in data.rows" :key="words">
          <td class="number muted rank">{{ i + 1 }}</td>
          <td>
            <button class="link" dir="auto" @click="emit('lookUp', words)">{{ words }}</button>
          </td>
          <td class="number">{{ formatCount(count) }}</td>
          <td class="number">{{ formatCount(perMillion(count, data.words)) }}</td>
          <td class="number">{{ formatCount(documents) }}</td>
        </tr>
      </tbody>
    </table>
    <button v-if="data && data.total > limit" class="link" @click="limit *= 2">Show more</button>
  </div>
</template>

<style scoped>
table {
  max-width: 720px;
}
.rank {
  width: 56px;
}
</style>
