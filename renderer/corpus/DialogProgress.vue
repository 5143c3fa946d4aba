<!-- A modal dialog covers the status bar, so it shows its own job's progress. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { JobName } from '#shared/api/index.ts'
import JobProgress from '../components/JobProgress.vue'
import { runningJob } from '../shell/jobs.ts'

const { job } = defineProps<{ job: JobName }>()
const running = computed(() => runningJob(job))
</script>

<template>
  <JobProgress v-if="running" class="grow" :job="running" />
</template>
