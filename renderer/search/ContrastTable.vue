<script setup lang="ts">
import type { Contrast } from '#shared/api/search.ts'
import { formatCount } from '#shared/format.ts'

defineProps<{ caption: string; counted: [string, string]; rows: Contrast[] }>()
const emit = defineEmits<{ pick: [word: string] }>()
</script>

<template>
  <section class="grow">
    <h2 dir="auto">{{ caption }}</h2>
    <p v-if="!rows.length" class="muted">No word stands out at p ≤ 0.05.</p>
    <table v-else class="table">
      <thead>
        <tr>
          <th>Word</th>
          <th v-for="title in counted" :key="title" class="number">{{ title }}</th>
          <th class="number" title="Binary logarithm of the ratio of the two rates">Log ratio</th>
          <th class="number" title="Dunning's G²; above 3.84 is p ≤ 0.05, above 15.13 is p ≤ 0.0001">Log-likelihood</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in rows" :key="row.word">
          <td>
            <button class="link" dir="auto" @click="emit('pick', row.word)">{{ row.word }}</button>
          </td>
          <td class="number">{{ formatCount(row.count) }}</td>
          <td class="number">{{ formatCount(row.otherCount) }}</td>
          <td class="number">{{ row.logRatio.toFixed(1) }}</td>
          <td class="number bar-cell" :style="{ '--share': `${(100 * row.logLikelihood) / rows[0].logLikelihood}%` }">
            {{ row.logLikelihood.toFixed(1) }}
          </td>
        </tr>
      </tbody>
    </table>
  </section>
</template>

<style scoped>
section {
  flex-basis: 380px;
  max-width: 720px;
}
table {
  width: 100%;
}
</style>
