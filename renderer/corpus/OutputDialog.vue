<script setup lang="ts">
import { computed, ref } from 'vue'
import { formatList, plural } from '#shared/format.ts'
import AppDialog from '../components/AppDialog.vue'
import { startJob } from '../shell/jobs.ts'
import { navigate } from '../shell/navigation.ts'
import { notify } from '../shell/notices.ts'
import { overview } from '../shell/project.ts'
import { useAttempt } from './attempt.ts'
import DialogProgress from './DialogProgress.vue'
import EncodingChoice from './EncodingChoice.vue'
import { baseName, stemOf } from './file-names.ts'

const props = defineProps<{ paths: string[]; set?: string }>()
const emit = defineEmits<{ close: []; corpus: [] }>()

const { sets } = overview.value
const named = sets.findLast(({ name }) => baseName(props.paths[0]).includes(name))
const set = ref(props.set ?? (named ?? sets.findLast(({ role }) => role === 'test') ?? sets[0]).name)
const encoding = ref<string>()
const waiting = ref(props.paths.map((path) => ({ path, name: stemOf(path), column: '' })))
const { isBusy, error, attempt } = useAttempt()

const isTable = (path: string) => /\.(tsv|csv|xlsx|xml|sgml?|jsonl)(\.gz)?$/i.test(path)
const names = computed(() => waiting.value.map(({ name }) => name.trim()))
const isReady = computed(() => names.value.every(Boolean) && new Set(names.value).size === names.value.length)
const replaced = computed(() => {
  const setId = sets.find(({ name }) => name === set.value)!.id
  return overview.value.systems.filter(({ name, setIds }) => names.value.includes(name) && setIds.includes(setId))
})

async function addAll(): Promise<void> {
  const added = []
  for (const { path, name, column } of [...waiting.value]) {
    added.push(
      await startJob('addSystem', {
        path,
        name,
        set: set.value,
        column: column || undefined,
        encoding: encoding.value,
      }),
    )
    waiting.value.shift()
  }
  const request = { setId: added[0].set.id, systemIds: added.map(({ system }) => system.id) }
  notify(`Added ${formatList(added.map(({ system }) => system.name))} to ${set.value}.`, {
    title: 'Analyse',
    run: () => navigate('analysis', request),
  })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="paths.length > 1 ? 'Add systems’ outputs' : 'Add a system’s output'"
    :width="620"
    submit="Add"
    :disabled="isBusy || !isReady"
    :error
    @submit="attempt(addAll)"
    @close="emit('close')"
  >
    <p class="muted">One line for each segment in the set’s order, a table’s column, or WMT XML or SGML.</p>
    <div v-for="file in waiting" :key="file.path" class="row">
      <span class="truncate grow" :title="file.path">{{ baseName(file.path) }}</span>
      <label v-if="isTable(file.path)" class="option"
        >Column <input v-model="file.column" size="10" placeholder="Detect"
      /></label>
      <label class="option">Name <input v-model="file.name" size="18" dir="auto" /></label>
    </div>
    <div class="row wrap">
      <label class="option">
        Translates
        <select v-model="set">
          <option v-for="{ id, name, segments } in sets" :key="id" :value="name">
            {{ name }} ({{ plural(segments, 'segment') }})
          </option>
        </select>
      </label>
      <EncodingChoice v-model="encoding" />
    </div>
    <p v-if="replaced.length && !isBusy" class="note warning">
      This replaces the translations by {{ formatList(replaced.map(({ name }) => name)) }}. Undo brings them back.
    </p>
    <template #actions>
      <DialogProgress v-if="isBusy" job="addSystem" />
      <div v-else class="grow">
        <button type="button" class="link" @click="emit('corpus')">Import as a corpus instead</button>
      </div>
    </template>
  </AppDialog>
</template>
