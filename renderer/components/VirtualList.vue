<!-- A list of any length whose rows may differ in height. It draws only the rows in view, and tells which those are. -->
<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, nextTick, onActivated, useTemplateRef, watch } from 'vue'

const props = defineProps<{ count: number; rowHeight: number; label: string }>()
const emit = defineEmits<{ range: [start: number, end: number] }>()
defineSlots<{ default(row: { index: number }): unknown }>()

const scroller = useTemplateRef('scroller')
const virtualizer = useVirtualizer(
  computed(() => ({
    count: props.count,
    getScrollElement: () => scroller.value,
    estimateSize: () => props.rowHeight,
    overscan: 6,
    scrollPaddingStart: props.rowHeight,
    scrollPaddingEnd: 2 * props.rowHeight,
  })),
)
const rows = computed(() => virtualizer.value.getVirtualItems())
const measured = new WeakSet<Element>()
let scrollTop = 0

/** Once is enough: the virtualizer watches the row's size from then on. */
function measure(row: unknown): void {
  if (!(row instanceof Element) || measured.has(row)) return
  measured.add(row)
  void nextTick(() => row.isConnected && virtualizer.value.measureElement(row))
}

watch(
  [() => rows.value[0]?.index ?? 0, () => (rows.value.at(-1)?.index ?? -1) + 1],
  ([start, end]) => emit('range', start, end),
  { immediate: true },
)
// The browser forgets the position of a screen that was in the background.
onActivated(() => scroller.value?.scrollTo({ top: scrollTop }))

defineExpose({
  reveal: (index: number, align: 'auto' | 'center' = 'auto') => virtualizer.value.scrollToIndex(index, { align }),
  focus: () => scroller.value?.focus({ preventScroll: true }),
})
</script>

<template>
  <div
    ref="scroller"
    class="list"
    tabindex="0"
    role="list"
    :aria-label="label"
    @scroll.passive="scrollTop = scroller!.scrollTop"
  >
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div :style="{ paddingTop: `${rows[0]?.start ?? 0}px` }">
        <div v-for="{ index } in rows" :key="index" :ref="measure" :data-index="index" role="listitem">
          <slot :index />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  min-height: 0;
  overflow: auto;
  overflow-anchor: none;
  contain: strict;
  /* Opaque, so that scrolling moves what is drawn instead of drawing it again. */
  background: var(--surface);
}
.list:focus-visible {
  outline-width: 1px;
}
</style>
