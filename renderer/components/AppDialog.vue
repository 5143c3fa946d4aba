<!-- A modal dialog: mount it with v-if, and unmount it on `close`. With `submit`, Enter and its button emit `submit`. -->
<script setup lang="ts">
import { X } from '@lucide/vue'
import { useTemplateRef } from 'vue'
import { useModal } from './modal.ts'

const { width = 440 } = defineProps<{
  title: string
  width?: number
  submit?: string
  disabled?: boolean
  error?: string
}>()
const emit = defineEmits<{ close: []; submit: [] }>()

useModal(useTemplateRef('dialog'))
</script>

<template>
  <dialog ref="dialog" :aria-label="title" :style="{ width: `${width}px` }" @cancel.prevent="emit('close')">
    <component :is="submit ? 'form' : 'div'" class="frame" @submit.prevent="disabled || emit('submit')">
      <h2 dir="auto">{{ title }}</h2>
      <div class="body stack scroll"><slot /></div>
      <p v-if="error" class="note error" role="alert">{{ error }}</p>
      <div v-if="submit || $slots.actions" class="actions row">
        <slot name="actions" />
        <template v-if="submit">
          <button type="button" class="button" @click="emit('close')">Cancel</button>
          <button type="submit" class="button primary" :disabled>{{ submit }}</button>
        </template>
      </div>
      <button type="button" class="button quiet icon close" aria-label="Close" @click="emit('close')"><X /></button>
    </component>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 48px);
  max-height: none;
  padding: 0;
  border: 0;
  border-radius: 10px;
  background: var(--surface);
  box-shadow: var(--shadow);
  color: inherit;
}
dialog::backdrop {
  background: #00000059;
}
.frame {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 64px);
  padding-bottom: 8px;
}
h2 {
  padding: 16px 52px 8px 20px;
}
.body {
  padding: 4px 20px 12px;
}
.body > :deep(*) {
  flex-shrink: 0;
}
.error {
  margin: 0 20px 8px;
}
.actions {
  justify-content: end;
  padding: 4px 20px 8px;
}
.close {
  position: absolute;
  top: 12px;
  right: 12px;
}
</style>
