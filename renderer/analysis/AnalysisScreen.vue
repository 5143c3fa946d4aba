<script setup lang="ts">
import { ChartColumn, FileDown } from '@lucide/vue'
import { computed, ref } from 'vue'
import { type Analysis, type Comparison, LENGTH, SPEAKER } from '#shared/analysis.ts'
import { plural } from '#shared/format.ts'
import { summarySection, variableSections } from '#shared/report/analysis.ts'
import { comparisonSection, perplexitySections, vulgaritySections } from '#shared/report/index.ts'
import { fileStem } from '#shared/report/model.ts'
import { metricNames, metricTitle } from '#shared/scores.ts'
import EmptyState from '../components/EmptyState.vue'
import MenuButton from '../components/MenuButton.vue'
import { saveAs, savePrinted } from '../components/result/save.ts'
import ScreenFrame from '../components/ScreenFrame.vue'
import TabStrip from '../components/TabStrip.vue'
import { api } from '../shell/api.ts'
import { useCommands } from '../shell/commands.ts'
import { desktop } from '../shell/desktop.ts'
import { startJob } from '../shell/jobs.ts'
import { navigate } from '../shell/navigation.ts'
import { notify } from '../shell/notices.ts'
import { overview } from '../shell/project.ts'
import { useQuery } from '../shell/query.ts'
import { useChoices } from './choices.ts'
import SavedResult from './SavedResult.vue'
import SectionList from './SectionList.vue'
import SpeakersView from './SpeakersView.vue'

const tabs = {
  categories: 'Categories',
  speakers: 'Speakers',
  systems: 'Systems',
  vulgarity: 'Vulgarity',
  perplexity: 'Perplexity',
}
const tab = ref<keyof typeof tabs>('categories')
const choices = useChoices()
const { wishes } = choices

const { data: imported } = useQuery(api.scoreNames, () =>
  choices.set ? { setId: choices.set.id, systemIds: choices.systems.map(({ id }) => id) } : null,
)
const metrics = computed(() => [...metricNames, ...(imported.value ?? [])])
const variables = computed(() => [
  ...new Set([...overview.value.variables.flatMap(({ name, kind }) => (kind === 'category' ? [name] : [])), LENGTH]),
])

/** A choice that the project no longer has gives way to the usual one. */
const wish = (name: 'metric' | 'by' | 'within', among: () => string[], usual = '') =>
  computed({
    get: () => (among().includes(wishes[name] ?? '') ? wishes[name]! : usual),
    set: (value) => (wishes[name] = value),
  })
const metric = wish('metric', () => metrics.value, 'bleu')
const by = wish('by', () => variables.value)
const within = wish('within', () => variables.value)

const breakdown = computed(() => ({
  ...choices.subject,
  by: by.value ? [by.value] : undefined,
  within: within.value || undefined,
}))
const analysis = computed(() => ({ ...breakdown.value, metric: metric.value, lowercase: choices.lowercase }))
const speakers = computed(() => ({ ...analysis.value, by: by.value ? [SPEAKER] : undefined }))
const comparison = computed(() => ({
  ...choices.subject,
  by: by.value || undefined,
  metrics: [...new Set([metric.value, 'bleu', 'chrf'])],
  lowercase: choices.lowercase,
}))
const isScored = computed(() => tab.value !== 'vulgarity' && tab.value !== 'perplexity')
const hasTrainingText = computed(() => overview.value.sets.some(({ role, segments }) => role === 'train' && segments))

const categorySections = (content: Analysis) => [summarySection(content), ...variableSections(content)]
const systemSections = (content: Comparison) => [comparisonSection(content)]

const systemItems = computed(() =>
  choices.available.map(({ id, name }) => ({
    title: name,
    checked: choices.systems.some((system) => system.id === id),
    run: () => choices.toggleSystem(id),
  })),
)
const baseline = computed({
  get: () => choices.systems[0].id,
  set: (id) => (wishes.systemIds = [...new Set([id, ...choices.systems.map((system) => system.id)])]),
})

async function writeReport(destination: { out: string } | { folder: string }): Promise<number> {
  const { written, toPrint } = await startJob('report', { ...analysis.value, ...destination, charts: ['svg', 'png'] })
  for (const page of toPrint) await savePrinted(page)
  return written.length + toPrint.length
}

const reports = [
  ...['html', 'pdf'].map((extension) => ({
    title: `Save the report as ${extension.toUpperCase()}…`,
    run: () => saveAs(fileStem('report', choices.set!.name), extension, (out) => writeReport({ out })),
  })),
  {
    title: 'Save all tables and charts…',
    async run() {
      const [folder] = await desktop.chooseFiles({ title: 'A folder for the tables and charts', pick: 'folder' })
      if (folder) notify(`Saved ${plural(await writeReport({ folder }), 'file')} in ${folder}`)
    },
  },
]

useCommands('Analysis', () =>
  choices.set
    ? [
        ...Object.entries(tabs).map(([name, title], index) => ({
          title: `Show ${title.toLowerCase()}`,
          keys: [String(index + 1)],
          run: () => (tab.value = name as keyof typeof tabs),
        })),
        ...reports,
      ]
    : [],
)
</script>

<template>
  <ScreenFrame title="Analysis">
    <template v-if="choices.set" #tools>
      <TabStrip v-model="tab" label="View" :tabs="tabs" />
    </template>
    <template v-if="choices.set" #actions>
      <MenuButton label="Report" :items="reports"><FileDown /> Report</MenuButton>
    </template>

    <EmptyState v-if="!choices.set" :icon="ChartColumn" title="No translations to analyse yet">
      Add the output of any system to a test set, or train one here. This screen then shows for whom and for what kind
      of text it fails.
      <template #actions>
        <button type="button" class="button primary" @click="navigate('corpus')">Add an output</button>
        <button type="button" class="button" @click="navigate('experiments')">Train a system</button>
      </template>
    </EmptyState>

    <template v-else>
      <div class="choices row wrap">
        <label class="option">
          Set
          <select :value="choices.set.id" @change="wishes.setId = Number(($event.target as HTMLSelectElement).value)">
            <option v-for="{ id, name } in choices.sets" :key="id" :value="id">{{ name }}</option>
          </select>
        </label>
        <MenuButton label="Systems to show" :items="systemItems">
          <span class="truncate chosen">
            {{ choices.systems.length > 1 ? plural(choices.systems.length, 'system') : choices.systems[0].name }}
          </span>
        </MenuButton>
        <label v-if="tab === 'systems' && choices.systems.length > 1" class="option">
          Baseline
          <select v-model="baseline">
            <option v-for="{ id, name } in choices.systems" :key="id" :value="id">{{ name }}</option>
          </select>
        </label>
        <label v-if="isScored" class="option">
          Metric
          <select v-model="metric">
            <option v-for="name in metrics" :key="name" :value="name">{{ metricTitle(name) }}</option>
          </select>
        </label>
        <label v-if="tab !== 'speakers'" class="option">
          By
          <select v-model="by">
            <option value="">
              {{ tab === 'systems' ? 'nothing' : tab === 'vulgarity' ? 'gender' : 'every variable' }}
            </option>
            <option v-for="name in variables" :key="name" :value="name">{{ name }}</option>
          </select>
        </label>
        <label
          v-if="tab !== 'systems'"
          class="option"
          title="Crosses the two variables, and tests with this one held equal"
        >
          Within
          <select v-model="within">
            <option value="">nothing</option>
            <option v-for="name in variables" :key="name" :value="name">{{ name }}</option>
          </select>
        </label>
        <label v-if="isScored" class="option"><input v-model="choices.lowercase" type="checkbox" /> Ignore case</label>
      </div>

      <SavedResult
        v-if="tab === 'categories' || tab === 'speakers'"
        v-slot="{ content }"
        kind="analyze"
        :input="tab === 'speakers' ? speakers : analysis"
      >
        <SpeakersView v-if="tab === 'speakers'" :analysis="content" />
        <SectionList v-else :content="content" :present="categorySections" />
      </SavedResult>
      <SavedResult v-else-if="tab === 'systems'" v-slot="{ content }" kind="compare" :input="comparison">
        <SectionList :content="content" :present="systemSections" />
      </SavedResult>
      <SavedResult v-else-if="tab === 'vulgarity'" v-slot="{ content }" kind="vulgarity" :input="breakdown">
        <SectionList :content="content" :present="vulgaritySections" />
      </SavedResult>
      <SavedResult v-else-if="hasTrainingText" v-slot="{ content }" kind="perplexity" :input="breakdown">
        <SectionList :content="content" :present="perplexitySections" />
      </SavedResult>
      <EmptyState v-else :icon="ChartColumn" title="No training text">
        Perplexity says how well a language model covers each category, and that model is trained on the project’s
        training sets.
        <template #actions>
          <button type="button" class="button" @click="navigate('corpus')">Import training text</button>
        </template>
      </EmptyState>
    </template>
  </ScreenFrame>
</template>

<style scoped>
.choices {
  flex: none;
  gap: 6px 14px;
  padding: 8px 16px;
  border-bottom: 1px solid var(--border);
  background: var(--surface-sunken);
}
.choices select,
.chosen {
  max-width: 170px;
}
</style>
