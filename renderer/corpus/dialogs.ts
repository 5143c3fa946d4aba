import { shallowRef, type Component } from 'vue'

/** The one dialog that the Corpus screen shows. */
export const dialog = shallowRef<{ component: Component; props: object; key: number }>()

let opened = 0

type PropsOf<Dialog> = Dialog extends new () => { $props: infer Props } ? Props : never

export function openDialog<Dialog extends Component>(component: Dialog, props: PropsOf<Dialog> & object): void {
  dialog.value = { component, props, key: ++opened }
}

export const closeDialog = () => void (dialog.value = undefined)
