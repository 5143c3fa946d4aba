<!-- A modal dialog covers the status bar, so it shows its own job's progress. Closing it cancels the job. -->
<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import type { JobName } from '#shared/api/index.ts'
import JobProgress from '../components/JobProgress.vue'
import { runningJob } from '../shell/jobs.ts'

const { job } = defineProps<{ job: JobName }>()
const running = computed(() => runningJob(job))

onUnmounted(() => runningJob(job)?.cancel())
</script>

<template>
  <JobProgress v-if="running" class="grow" :job="running" in-dialog />
</template>
