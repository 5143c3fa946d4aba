import { onBeforeUnmount, onMounted, type Ref } from 'vue'

/** Shows a `<dialog>` as a modal for as long as its component lives. Closing it properly gives the focus back. */
export function useModal(dialog: Readonly<Ref<HTMLDialogElement | null>>): void {
  onMounted(() => {
    dialog.value?.showModal()
    // So that Enter confirms a dialog that has nothing to fill in.
    dialog.value?.querySelector<HTMLElement>('[autofocus], input:enabled, select, textarea, [type=submit]')?.focus()
  })
  onBeforeUnmount(() => dialog.value?.close())
}
