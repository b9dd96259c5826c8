import { defineConfig } from '@playwright/test'
import shared from '../../playwright.config'

export default defineConfig({
  ...shared,
  testDir: '.',
  testIgnore: [],
  outputDir: '../../test-results/package',
  projects: [
    { name: 'files', testMatch: 'files.spec.ts' },
    { name: 'install', testMatch: 'install.ts', teardown: 'remove' },
    { name: 'installed', testMatch: 'installed.spec.ts', dependencies: ['install'] },
    { name: 'remove', testMatch: 'remove.ts' },
  ],
})
