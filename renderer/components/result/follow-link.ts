import type { Link } from '#shared/report/model.ts'
import { api } from '../../shell/api.ts'
import { showSegments } from '../../shell/navigation.ts'
import { overview } from '../../shell/project.ts'

/** Shows the utterances behind a number or a bar. */
export async function followLink({ filter, title, systems = [], band }: Link): Promise<void> {
  const systemIds = overview.value.systems.flatMap(({ id, name }) => (systems.includes(name) ? [id] : []))
  if (!band) return showSegments(filter, { title, systemIds })
  const segmentIds = await api.segmentsOfLength({ filter, ...band })
  showSegments({ ...filter, segmentIds }, { title: `References of ${band.name}`, systemIds })
}
