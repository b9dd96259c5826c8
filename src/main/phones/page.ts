import { readFile } from 'node:fs/promises'
import { extname, join } from 'node:path'
import { promisify } from 'node:util'
import { gzip } from 'node:zlib'
import type { Manifest } from 'vite'

const ENTRY = 'phone.html'

const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.woff2': 'font/woff2',
}

export interface PageFile {
  readonly type: string
  readonly plain: Buffer
  /** Null for a format that is compressed already. */
  readonly gzipped: Buffer | null
}

/** By the path of its URL. */
export type Page = ReadonlyMap<string, PageFile>

function filesOf(manifest: Manifest): Set<string> {
  const files = new Set<string>()
  const chunks = new Set([ENTRY])
  for (const name of chunks) {
    const chunk = manifest[name]
    if (!chunk) throw new Error(`The build has no ${name}`)
    const { file, css = [], assets = [], imports = [], dynamicImports = [] } = chunk
    for (const needed of [file, ...css, ...assets]) files.add(needed)
    for (const imported of [...imports, ...dynamicImports]) chunks.add(imported)
  }
  return files
}

async function readPageFile(path: string): Promise<PageFile> {
  const type = TYPES[extname(path)] ?? 'application/octet-stream'
  const plain = await readFile(path)
  return { type, plain, gzipped: type.startsWith('text/') ? await promisify(gzip)(plain) : null }
}

/** Reads the phone's page and what it needs into memory, so that no request ever names a file. */
export async function readPage(buildDir: string): Promise<Page> {
  const manifest = JSON.parse(await readFile(join(buildDir, 'manifest.json'), 'utf8')) as Manifest
  const entries = [ENTRY, ...filesOf(manifest)].map(
    async (file) =>
      [file === ENTRY ? '/' : `/${file}`, await readPageFile(join(buildDir, file))] as const,
  )
  return new Map(await Promise.all(entries))
}
