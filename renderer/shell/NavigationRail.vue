<script setup lang="ts">
import { describeKey } from './commands.ts'
import { destination, navigate } from './navigation.ts'
import { screens } from './screens.ts'
</script>

<template>
  <nav aria-label="Screens">
    <button
      v-for="({ name, title, icon }, i) in screens"
      :key="name"
      :aria-current="name === destination.screen ? 'page' : undefined"
      :title="`${title} (${describeKey(`Mod+${i + 1}`)})`"
      @click="navigate(name)"
    >
      <component :is="icon" />
      {{ title }}
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  width: 84px;
  padding: 6px;
  overflow: auto;
  border-right: 1px solid var(--border);
  background: var(--surface-sunken);
}
button {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 3px;
  padding: 8px 0 5px;
  border-radius: var(--radius);
  color: var(--text-muted);
  font-size: 11px;
  font-weight: 500;
}
button:hover {
  background: var(--hover);
  color: var(--text);
}
button[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
}
.lucide {
  width: 19px;
  height: 19px;
  stroke-width: 1.75;
}
</style>
