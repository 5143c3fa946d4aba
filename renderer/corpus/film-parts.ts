/// <reference types="vite/client" />
import type { DefineComponent } from 'vue'

const parts = import.meta.glob('./Film*.vue', { eager: true, import: 'default' })

export const FilmImportDialog = parts['./FilmImportDialog.vue'] as DefineComponent<{ paths: string[] }>
export const FilmReport = parts['./FilmReport.vue'] as DefineComponent<{ documentId: number }>
