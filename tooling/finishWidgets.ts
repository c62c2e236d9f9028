/** What follows the script-tag bundle: its loader, the standalone page, and compressed copies. */
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { build, type Metafile } from 'esbuild';

export const WIDGETS_DIR = 'dist/widgets/v1';
export const CHUNKS_DIR = `${WIDGETS_DIR}/chunks`;

/** The camera's decoder, which `barcode-detector` would otherwise fetch from a third party. */
const BARCODE_READER = 'node_modules/zxing-wasm/dist/reader/zxing_reader.wasm';

export async function finishWidgets(): Promise<void> {
  const metafile = 'dist/widgets.meta.json';
  renameSync(`${CHUNKS_DIR}/metafile-esm.json`, metafile);
  const manifest = manifestOf(JSON.parse(readFileSync(metafile, 'utf8')) as Metafile);
  writeFileSync('dist/widgets.manifest.json', JSON.stringify(manifest));
  await build({
    entryPoints: ['src/host/loader.ts'],
    outfile: `${WIDGETS_DIR}/loader.js`,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    define: { MANIFEST: JSON.stringify(manifest) },
  });
  cpSync('src/host/standalone/index.html', 'dist/pages/index.html');
  cpSync('src/host/standalone/page.css', `${WIDGETS_DIR}/page.css`);
  cpSync(BARCODE_READER, `${WIDGETS_DIR}/${basename(BARCODE_READER)}`);
  for (const folder of [WIDGETS_DIR, CHUNKS_DIR]) compressAll(folder);
}

/** Knowing each entry's chunks, the loader asks for them in one round trip instead of a chain. */
function manifestOf({ outputs }: Metafile): object {
  const closure = (file: string): string[] => [
    file,
    ...(outputs[file]?.imports ?? [])
      .filter(({ kind }) => kind === 'import-statement')
      .flatMap(({ path }) => closure(path)),
  ];
  const files: string[] = [];
  const indexes = (entry: string): number[] =>
    [...new Set(closure(entry))].map((path) => {
      const name = basename(path, '.js');
      return files.includes(name) ? files.indexOf(name) : files.push(name) - 1;
    });
  const entries = Object.entries(outputs).map(([file, { entryPoint = '' }]) => ({
    file,
    source: basename(entryPoint),
  }));
  const runtime = indexes(entries.find(({ source }) => source === 'runtime.ts')?.file ?? '');
  const tags = entries
    .filter(({ source }) => source.endsWith('Widget'))
    .map(({ file, source }) => [
      `botica${source
        .replace(/Widget$/, '')
        .replace(/[A-Z]/g, '-$&')
        .toLowerCase()}`,
      indexes(file).filter((index) => !runtime.includes(index)),
    ]);
  return { files, runtime, tags: Object.fromEntries(tags) as object };
}

function compressAll(folder: string): void {
  for (const name of readdirSync(folder).filter((file) => /\.(js|css)$/.test(file))) {
    const path = join(folder, name);
    const bytes = readFileSync(path);
    writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
    writeFileSync(`${path}.br`, brotliCompressSync(bytes));
  }
}
