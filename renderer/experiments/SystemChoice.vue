<!-- A trained system, and the genre whose tuning to use. -->
<script setup lang="ts">
import { watch } from 'vue'
import type { System } from '#shared/corpus.ts'
import { api } from '../shell/api.ts'
import { useQuery } from '../shell/query.ts'

defineProps<{ systems: System[] }>()
const system = defineModel<string>('system', { required: true })
const genre = defineModel<string>('genre', { required: true })
const { data: trained } = useQuery(api.trainedSystem, () => ({ system: system.value }))

watch(trained, () => trained.value?.genres.includes(genre.value) || (genre.value = ''))
</script>

<template>
  <label class="option"
    >System
    <select v-model="system">
      <option v-for="{ id, name } in systems" :key="id">{{ name }}</option>
    </select></label
  >
  <label v-if="trained && trained.genres.length > 1" class="option">
    Tuned for
    <select v-model="genre">
      <option value="">whatever fits</option>
      <option v-for="name in trained.genres" :key="name">{{ name }}</option>
    </select>
  </label>
</template>
