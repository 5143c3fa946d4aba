import '@fontsource-variable/inter'
import { createApp } from 'vue'
import AppShell from './shell/AppShell.vue'
import { notifyError } from './shell/notices.ts'
import './styles/tokens.css'
import './styles/base.css'
import './styles/controls.css'

// Whatever fails and is not handled where it happened is shown to the user.
const app = createApp(AppShell)
app.config.errorHandler = notifyError
window.addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  notifyError(event.reason)
})
app.mount('#app')
