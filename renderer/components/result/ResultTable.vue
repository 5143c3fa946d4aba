<!-- A table whose numbers lead to their lines, and which can be copied or saved for a paper. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { formatCount, isolateRightToLeft } from '#shared/format.ts'
import { withIntervalColumns } from '#shared/report/cells.ts'
import {
  columnGroups,
  shadeColour,
  type Table,
  tableExtensions,
  type TableFormat,
  tableFormats,
} from '#shared/report/model.ts'
import { api } from '../../shell/api.ts'
import { notify } from '../../shell/notices.ts'
import { useGradually } from '../gradual.ts'
import MenuButton from '../MenuButton.vue'
import { followLink } from './follow-link.ts'
import { saveAs } from './save.ts'

const { table } = defineProps<{ table: Table }>()

const formatTitles: Record<TableFormat, string> = { latex: 'LaTeX', csv: 'CSV', markdown: 'Markdown' }
const shown = computed(() => withIntervalColumns(table))
const groups = computed(() => columnGroups(shown.value.columns))
const groupStarts = computed(() => new Set(groups.value.flatMap(({ title, start }) => (title ? [start] : []))))

/** A long table is shown this many rows at a time, so that the screen stays quick. Exports hold all rows. */
const ROWS_AT_A_TIME = 200
const limit = ref(ROWS_AT_A_TIME)
watch(
  () => table.name,
  () => (limit.value = ROWS_AT_A_TIME),
)
const CELLS_A_FRAME = 400
const drawnRows = useGradually(
  () => shown.value.rows.slice(0, limit.value),
  () => Math.ceil(CELLS_A_FRAME / shown.value.columns.length),
)
const parts = computed(() => [drawnRows.value, shown.value.footer ?? []].filter((rows) => rows.length))

function written(format: TableFormat): Promise<string> {
  const unlinked = (rows: Table['rows'] = []) => rows.map((row) => row.map((cell) => ({ ...cell, link: undefined })))
  return api.formatTable({ table: { ...table, rows: unlinked(table.rows), footer: unlinked(table.footer) }, format })
}

const exports = [
  ...tableFormats.map((format) => ({
    title: `Copy as ${formatTitles[format]}`,
    async run() {
      await navigator.clipboard.writeText((await written(format)).trimStart())
      notify(`Copied the table as ${formatTitles[format]}`)
    },
  })),
  ...tableFormats.map((format) => ({
    title: `Save as ${formatTitles[format]}…`,
    run: () =>
      saveAs(table.name, tableExtensions[format], async (path) =>
        api.saveFile({ path, content: await written(format) }),
      ),
  })),
]
</script>

<template>
  <figure>
    <figcaption class="row small muted">
      <span>{{ isolateRightToLeft(table.caption) }}</span>
      <MenuButton :label="`Export the table: ${table.caption}`" :items="exports" />
    </figcaption>
    <div class="scroll" tabindex="0" role="group" :aria-label="table.caption">
      <table class="table" :class="{ named: !shown.columns[0].numeric }">
        <thead>
          <tr v-if="groups.length">
            <template v-for="{ title, start, span } in groups" :key="start">
              <th v-if="title" class="group starts" scope="colgroup" :colspan="span">{{ title }}</th>
              <td v-else class="gap" :colspan="span" />
            </template>
          </tr>
          <tr>
            <th
              v-for="({ title, numeric, aside, narrow }, c) in shown.columns"
              :key="c"
              scope="col"
              :class="{ number: numeric, aside, narrow, starts: groupStarts.has(c) }"
            >
              <bdi>{{ title }}</bdi>
            </th>
          </tr>
        </thead>
        <tbody v-for="(rows, part) in parts" :key="part">
          <tr v-for="(row, r) in rows" :key="r" :class="{ ruled: part === 0 && table.rulesAbove?.includes(r) }">
            <td
              v-for="(cell, c) in row"
              :key="c"
              :class="{
                number: shown.columns[c].numeric,
                aside: shown.columns[c].aside,
                narrow: shown.columns[c].narrow,
                strong: cell.strong,
                starts: groupStarts.has(c),
              }"
              :style="cell.shade ? { background: shadeColour(cell) } : undefined"
              :title="cell.hint"
            >
              <button v-if="cell.link" type="button" class="link" title="Show the lines" @click="followLink(cell.link)">
                {{ cell.text }}
              </button>
              <bdi v-else>{{ cell.text }}</bdi>
              <span v-if="cell.mark" class="mark">{{ cell.mark }}</span>
            </td>
          </tr>
        </tbody>
      </table>
    </div>
    <p v-if="table.rows.length > limit" class="small muted">
      These are the first {{ formatCount(limit) }} of {{ formatCount(table.rows.length) }} rows.
      <button type="button" class="link" @click="limit += ROWS_AT_A_TIME">Show more</button>
    </p>
    <p v-for="note in table.notes" :key="note" class="small muted">{{ isolateRightToLeft(note) }}</p>
  </figure>
</template>

<style scoped>
figure {
  min-width: 0;
}
.scroll {
  margin-bottom: 6px;
}
td {
  white-space: nowrap;
}
/* A row's name stays in view while a wide table is scrolled sideways. */
.named tr > :first-child:not([colspan]) {
  position: sticky;
  left: 0;
  z-index: 1;
  background: var(--surface);
}
.named tbody tr:hover > :first-child {
  background: linear-gradient(var(--hover), var(--hover)), var(--surface);
}
.table :is(td, th) {
  padding-block: 3px;
}
.table .number {
  padding-right: 14px;
}
.table .gap {
  border: 0;
}
.table thead .group {
  border-bottom: 0;
  color: var(--text);
  font-weight: 600;
}
.table .starts {
  border-left: 1px solid var(--border);
}
tbody + tbody {
  border-top: 2px solid var(--border-strong);
}
.ruled td {
  border-top: 2px solid var(--border-strong);
}
.table :is(td, th).narrow {
  min-width: 17px;
  padding-inline: 0;
  font-size: 10px;
  text-align: center;
}
/* The colour of links would be hard to read on a shaded cell. */
td[style] .link {
  color: var(--text);
}
.strong {
  font-weight: 650;
}
.mark {
  display: inline-block;
  width: 0;
  font-size: 9px;
  text-align: left;
  text-indent: 2px;
  vertical-align: 4px;
  line-height: 1;
}
.table :is(td, th).aside {
  padding-left: 0;
  color: var(--text-muted);
  font-size: 11px;
  font-variant-numeric: tabular-nums;
  font-weight: 400;
}
p {
  max-width: 130ch;
}
</style>
