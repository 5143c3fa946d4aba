<script setup lang="ts">
import type { EditSummary } from '#shared/api/project.ts'
import AppDialog from '../components/AppDialog.vue'
import { api } from './api.ts'
import { navigate } from './navigation.ts'
import { overview } from './project.ts'
import { useQuery } from './query.ts'
import { ref } from 'vue'

const PAGE = 200

const emit = defineEmits<{ close: [] }>()
const limit = ref(PAGE)
const { data: edits } = useQuery(api.history, () => ({ limit: limit.value }))
const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' })

function show({ segmentId }: EditSummary): void {
  emit('close')
  navigate('dialogue', { segmentId: segmentId! })
}
</script>

<template>
  <AppDialog title="History of edits" :width="760" @close="emit('close')">
    <p v-if="edits?.length === 0" class="muted">
      Nothing has been edited yet. Every edit is saved at once and listed here.
    </p>
    <table v-else class="table">
      <thead>
        <tr>
          <th>Edit</th>
          <th>By</th>
          <th>When</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="edit in edits" :key="edit.id" :class="{ muted: edit.undone }">
          <td dir="auto">
            <s v-if="edit.undone">{{ edit.description }}</s>
            <button v-else-if="edit.segmentId" class="link" @click="show(edit)">{{ edit.description }}</button>
            <template v-else>{{ edit.description }}</template>
          </td>
          <td>{{ edit.author }}</td>
          <td class="number muted">{{ when.format(new Date(edit.time)) }}</td>
        </tr>
      </tbody>
    </table>
    <button v-if="edits?.length === limit" class="link" @click="limit += PAGE">Show earlier edits</button>
    <template #actions>
      <button class="button" :disabled="!overview.undo" @click="api.undo({})">Undo</button>
      <button class="button" :disabled="!overview.redo" @click="api.redo({})">Redo</button>
    </template>
  </AppDialog>
</template>
