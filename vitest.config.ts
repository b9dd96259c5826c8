import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['{src,scripts,bench}/**/*.test.ts'],
    // Speed is judged by the benchmarks, never by a test's time limit.
    testTimeout: 120_000,
  },
})
