import { computed, type ComputedRef } from 'vue'

/** A computed list that stays the same array while its items do, so that the rows which get it are not drawn again. */
export function stableList<Item>(compute: () => Item[]): ComputedRef<Item[]> {
  return computed((last) => {
    const items = compute()
    return last?.length === items.length && last.every((item, i) => item === items[i]) ? last : items
  })
}
