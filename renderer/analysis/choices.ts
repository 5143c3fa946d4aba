import { computed, reactive } from 'vue'
import type { Id } from '#shared/corpus.ts'
import { onRequest } from '../shell/navigation.ts'
import { overview } from '../shell/project.ts'

/** More than this would make the first result slow to come and hard to read. */
const USUAL_SYSTEMS = 6

interface Wishes {
  setId?: Id
  systemIds?: Id[]
  lowercase?: boolean
  metric?: string
  by?: string
  within?: string
}

/** What the screen shows: what the user chose, as far as the project has it, and otherwise something sensible. */
export function useChoices() {
  const wishes = reactive<Wishes>({})
  onRequest('analysis', ({ setId, systemIds }) => Object.assign(wishes, { setId, systemIds }))

  const systemsOf = (setId?: Id) => overview.value.systems.filter(({ setIds }) => setIds.includes(setId!))
  const sets = computed(() => overview.value.sets.filter(({ id }) => systemsOf(id).length))
  const set = computed(() => {
    const tests = sets.value.filter(({ role }) => role === 'test').sort((a, b) => b.speakers - a.speakers)
    return sets.value.find(({ id }) => id === wishes.setId) ?? tests.at(0) ?? sets.value.at(0)
  })
  const available = computed(() => systemsOf(set.value?.id))
  const systems = computed(() => {
    const wished = (wishes.systemIds ?? []).flatMap((id) => available.value.find((system) => system.id === id) ?? [])
    const usual = available.value.find(({ target }) => target === overview.value.target) ?? available.value[0]
    return wished.length
      ? wished
      : available.value.filter(({ target }) => target === usual.target).slice(0, USUAL_SYSTEMS)
  })
  /** Experiments are scored without regard to case, and the same system should have the same score here. */
  const lowercase = computed({
    get: () => wishes.lowercase ?? systems.value.every(({ origin }) => origin === 'trained'),
    set: (value) => (wishes.lowercase = value),
  })

  /** A system into another language cannot stand beside the others, and so takes their place. */
  function toggleSystem(id: Id): void {
    const chosen = systems.value.map((system) => system.id)
    const fits = available.value.find((system) => system.id === id)!.target === systems.value[0].target
    const others = chosen.filter((other) => other !== id)
    wishes.systemIds = !fits || others.length === 0 ? [id] : chosen.includes(id) ? others : [...chosen, id]
  }

  const subject = computed(() => ({ sets: [set.value?.name ?? ''], systems: systems.value.map(({ name }) => name) }))
  return reactive({ wishes, sets, set, available, systems, lowercase, subject, toggleSystem })
}
