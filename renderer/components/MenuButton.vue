<!-- A button that opens a menu. Without content of its own it is a row's "more" button. -->
<script setup lang="ts">
import { Check, ChevronDown, Ellipsis } from '@lucide/vue'
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'

export interface MenuItem {
  title: string
  checked?: boolean
  disabled?: boolean
  danger?: boolean
  run(): unknown
}

defineProps<{ label: string; items: MenuItem[] }>()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button" :class="{ 'quiet icon': !$slots.default }" :aria-label="label">
      <template v-if="$slots.default"><slot /> <ChevronDown /></template>
      <Ellipsis v-else />
    </DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem
          v-for="(item, i) in items"
          :key="i"
          class="menu-item"
          :class="{ bad: item.danger }"
          :disabled="item.disabled"
          @select="item.run()"
        >
          <span class="grow" dir="auto">{{ item.title }}</span>
          <Check v-if="item.checked" />
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
