import { shallowRef } from 'vue'
import { useQuery } from '../shell/query.ts'

export interface Page<Row> {
  /** Of all rows, not only these. */
  total: number
  rows: Row[]
}

/** Rows are fetched in steps of this many, with a step to spare on either side of the view. */
const STEP = 40

/** Feeds a `VirtualList` from a call that takes `offset` and `limit`: pass `setRange` as its `range` listener. */
export function usePagedRows<Input extends { offset?: number; limit?: number }, Output extends Page<unknown>>(
  ask: (input: Input) => Promise<Output>,
  input: () => Omit<NoInfer<Input>, 'offset' | 'limit'> | null,
) {
  const wanted = shallowRef({ offset: 0, limit: 2 * STEP })
  const { data, error, loading } = useQuery(
    async (paged: Input) => ({ ...(await ask(paged)), offset: paged.offset! }),
    () => input() && ({ ...input(), ...wanted.value } as Input),
  )

  function setRange(start: number, end: number): void {
    const offset = Math.max(0, Math.floor(start / STEP) - 1) * STEP
    wanted.value = { offset, limit: (Math.ceil(end / STEP) + 1) * STEP - offset }
  }

  const rowAt = (index: number): Output['rows'][number] | undefined => data.value?.rows[index - data.value.offset]
  return { page: data, error, loading, rowAt, setRange }
}
