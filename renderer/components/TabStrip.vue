<!-- Chooses one of a few views. `tabs` maps each value to its title. -->
<script setup lang="ts" generic="Tab extends string">
defineProps<{ label: string; tabs: Partial<Record<Tab, string>> }>()
const current = defineModel<Tab>({ required: true })
</script>

<template>
  <div class="tabs" role="group" :aria-label="label">
    <button
      v-for="(title, tab) in tabs"
      :key="tab"
      type="button"
      :aria-pressed="tab === current"
      @click="current = tab as Tab"
    >
      {{ title }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: inline-flex;
  flex: none;
  width: fit-content;
  padding: 2px;
  border-radius: 7px;
  background: var(--hover);
}
button {
  height: 24px;
  padding: 0 10px;
  border-radius: 5px;
  color: var(--text-muted);
  font-weight: 500;
  white-space: nowrap;
}
button:hover {
  color: var(--text);
}
button[aria-pressed='true'] {
  background: light-dark(var(--surface), var(--border-strong));
  box-shadow: 0 1px 2px #00000026;
  color: var(--text);
}
</style>
