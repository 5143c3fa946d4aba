<script setup lang="ts">
import { Check, Circle, LoaderCircle } from '@lucide/vue'
import { computed } from 'vue'
import JobProgress from '../components/JobProgress.vue'
import type { RunningJob } from '../shell/jobs.ts'

const { job } = defineProps<{ job: RunningJob }>()
const current = computed(() => job.progress?.stages?.indexOf(job.progress.stage) ?? -1)
</script>

<template>
  <section class="card stack" aria-label="Progress">
    <JobProgress :job />
    <ol v-if="job.progress?.stages">
      <li
        v-for="(stage, i) in job.progress.stages"
        :key="stage"
        class="row"
        :class="{ muted: i > current }"
        :aria-current="i === current ? 'step' : undefined"
      >
        <Check v-if="i < current" class="good" />
        <LoaderCircle v-else-if="i === current" class="spinning" />
        <Circle v-else class="waiting" />
        {{ stage }}
        <span v-if="i === current" class="muted small">{{ job.progress.detail }}</span>
      </li>
    </ol>
  </section>
</template>

<style scoped>
section {
  max-width: 760px;
}
ol {
  padding: 12px 0 0;
  border-top: 1px solid var(--border);
}
li {
  padding: 2px 0;
}
[aria-current] {
  font-weight: 600;
}
.waiting {
  scale: 0.6;
}
</style>
