import { defineConfig } from '@playwright/test'
import base from '../../playwright.config.ts'

/** These build, pack and install, which takes minutes and needs the npm registry. */
export default defineConfig(base, { testDir: '.', globalSetup: '../support/global-setup.ts', timeout: 1_800_000 })
