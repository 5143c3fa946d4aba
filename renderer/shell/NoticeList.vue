<script setup lang="ts">
import { CircleAlert, X } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import { notices, type Notice } from './notices.ts'

const list = useTemplateRef('list')

// Showing the popover anew lifts it above a dialog that was opened since.
watch(
  () => [...notices],
  () => [false, true].forEach((force) => list.value?.togglePopover(force)),
)

function act(notice: Notice): unknown {
  notices.delete(notice)
  return notice.action?.run()
}
</script>

<template>
  <div ref="list" class="notices" popover="manual">
    <div v-for="notice in notices" :key="notice.text" class="notice row" :role="notice.isError ? 'alert' : 'status'">
      <CircleAlert v-if="notice.isError" class="bad" />
      <span class="grow">{{ notice.text }}</span>
      <button v-if="notice.action" class="link" @click="act(notice)">{{ notice.action.title }}</button>
      <button v-if="notice.isError" class="button quiet icon" aria-label="Dismiss" @click="notices.delete(notice)">
        <X />
      </button>
    </div>
  </div>
</template>

<style scoped>
.notices {
  inset: auto 0 36px;
  padding: 0;
  overflow: visible;
  border: 0;
  background: none;
  color: inherit;
  pointer-events: none;
}
.notice {
  max-width: min(640px, 90vw);
  margin-top: 8px;
  padding: 8px 14px;
  border-radius: 8px;
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice[role='alert'],
button {
  pointer-events: auto;
}
</style>
