import { svelte } from '@sveltejs/vite-plugin-svelte'
import { defineConfig } from 'electron-vite'
import { resolve } from 'node:path'
import icons from 'unplugin-icons/vite'

const page = (name: string): string => resolve(`src/renderer/${name}.html`)

export default defineConfig({
  main: {},
  // A sandboxed preload must be CommonJS.
  preload: { build: { rolldownOptions: { output: { format: 'cjs' } } } },
  renderer: {
    plugins: [
      svelte({ configFile: resolve('svelte.config.js') }),
      icons({ compiler: 'svelte', scale: 1 }),
    ],
    build: {
      minify: true,
      // The content security policy allows no data: URLs.
      assetsInlineLimit: 0,
      rolldownOptions: { input: { table: page('table'), hand: page('hand') } },
    },
  },
})
