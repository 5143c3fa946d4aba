<!-- Says why there is nothing to show, and with `actions` what to do about it. -->
<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ icon: Component; title: string }>()
</script>

<template>
  <div class="empty">
    <component :is="icon" class="icon" />
    <h2>{{ title }}</h2>
    <p class="muted"><slot /></p>
    <div class="row"><slot name="actions" /></div>
  </div>
</template>

<style scoped>
.empty {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 6px;
  padding: 32px;
  text-align: center;
}
.icon {
  width: 32px;
  height: 32px;
  margin-bottom: 6px;
  color: var(--text-muted);
  stroke-width: 1.25;
}
p {
  max-width: 52ch;
  margin-bottom: 10px;
}
</style>
