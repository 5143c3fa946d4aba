<script setup lang="ts" generic="Content">
import { computed } from 'vue'
import type { Section } from '#shared/report/model.ts'
import { useGradually } from '../components/gradual.ts'
import ResultSection from '../components/result/ResultSection.vue'

const { content, present } = defineProps<{ content: Content; present: (content: Content) => Section[] }>()
const all = computed(() => present(content))
const sections = useGradually(
  () => all.value,
  () => 2,
)
</script>

<template>
  <ResultSection v-for="section in sections" :key="section.title" :section="section" />
</template>
