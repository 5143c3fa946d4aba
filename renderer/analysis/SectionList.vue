<script setup lang="ts" generic="Content">
import { computed } from 'vue'
import type { Section } from '#shared/report/model.ts'
import ResultSection from '../components/result/ResultSection.vue'

const { content, present } = defineProps<{ content: Content; present: (content: Content) => Section[] }>()
const sections = computed(() => present(content))
</script>

<template>
  <ResultSection v-for="section in sections" :key="section.title" :section="section" />
</template>
