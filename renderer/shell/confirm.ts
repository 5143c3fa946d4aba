import { shallowRef } from 'vue'

export interface Question {
  title: string
  text: string
  /** What the confirming button says. */
  submit: string
}

export const openQuestion = shallowRef<Question & { answer(confirmed: boolean): void }>()

export function confirmAction(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    const answer = (confirmed: boolean) => {
      openQuestion.value = undefined
      resolve(confirmed)
    }
    openQuestion.value = { ...question, answer }
  })
}
