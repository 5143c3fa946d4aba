import type { SegmentFilter } from '#shared/filter.ts'

/** A filter without its conditions on whatever the groups choose by: women cannot be contrasted with men among women. */
export function apartFrom(filter: SegmentFilter, ...groups: SegmentFilter[]) {
  const chosenBy = groups.flatMap(({ labels = [] }) => labels.map(({ variable }) => variable))
  return {
    ...filter,
    labels: (filter.labels ?? []).filter(({ variable }) => !chosenBy.includes(variable)),
    speakerId: groups.some(({ speakerId }) => speakerId) ? undefined : filter.speakerId,
    documentId: groups.some(({ documentId }) => documentId) ? undefined : filter.documentId,
  }
}
