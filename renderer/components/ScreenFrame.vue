<!-- Every screen: a header with its title, the choices of what it shows (`tools`) and its buttons (`actions`). -->
<script setup lang="ts">
defineProps<{ title: string }>()
</script>

<template>
  <section class="screen">
    <header class="row wrap">
      <h1>{{ title }}</h1>
      <slot name="tools" />
      <div class="actions row"><slot name="actions" /></div>
    </header>
    <slot />
  </section>
</template>

<style scoped>
.screen {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
header {
  flex: none;
  gap: 6px 12px;
  min-height: 46px;
  padding: 8px 16px;
  border-bottom: 1px solid var(--border);
}
h1 {
  margin-right: 4px;
}
.actions {
  margin-left: auto;
}
</style>
