/** What follows esbuild in the script-tag build: the chunks, both loaders, and the standalone page. */
import { build, type Metafile } from 'esbuild';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { linkChunks, type LinkedChunks } from './linkChunks';
import { listMessages } from './listMessages';
import { planChunks } from './planChunks';

/** The camera's decoder, which `barcode-detector` would otherwise fetch from a third party. */
const BARCODE_READER = 'node_modules/zxing-wasm/dist/reader/zxing_reader.wasm';

const PAGES = ['index.html', 'console.html', 'viewAs.html'];

/** Where esbuild leaves its output for `finishWidgets`. */
export function piecesDir(outDir: string): string {
  return `${outDir}.pieces`;
}

export async function finishWidgets(outDir: string): Promise<void> {
  const metafile = readJson<Metafile>(`${piecesDir(outDir)}/metafile-esm.json`);
  const { chunks: linked, tags } = await linkChunks(planChunks(metafile));
  const chunks = linked.map((chunk, number) => ({
    ...chunk,
    code: `${chunk.code.trimEnd()}\n//# sourceMappingURL=${number}.js.map`,
  }));
  for (const folder of [outDir, piecesDir(outDir)])
    rmSync(folder, { recursive: true, force: true });

  const hashes = chunks.map(({ code }) => integrityOf(code));
  const buildId = await identify(tags, hashes);
  const files = chunks.map((_, number) => `${buildId}/${number}`);
  const paths = files.map((file) => `${outDir}/v1/chunks/${file}.js`);
  chunks.forEach(({ code, map }, number) => {
    publish(paths[number] ?? '', code);
    write(`${paths[number]}.map`, map);
  });

  const folder = `../v1/chunks/${buildId}/`;
  const { version } = readJson<{ version: string }>('package.json');
  const release = `${version}-${buildId}`;
  const pinned = await loader(folder, tags, hashes);
  publish(`${outDir}/v1/loader.js`, await loader(folder, tags));
  publish(`${outDir}/${release}/loader.js`, pinned);
  publish(`${outDir}/v1/page.css`, readFileSync('src/host/standalone/page.css', 'utf8'));
  write(`${outDir}/v1/${basename(BARCODE_READER)}`, readFileSync(BARCODE_READER));
  publish(`${outDir}/v1/viewAs.js`, await bundle('src/host/standalone/viewAs.ts'));
  for (const page of PAGES)
    write(`dist/pages/${page}`, readFileSync(`src/host/standalone/${page}`));

  const about = {
    version,
    loader: `/widgets/${release}/loader.js`,
    integrity: integrityOf(pinned),
  };
  publish(
    `${outDir}/release.json`,
    JSON.stringify({ ...about, elements: Object.keys(tags) }, null, 2),
  );
  publish(`${outDir}/messages.json`, JSON.stringify(listMessages(), null, 2));
  write(`${outDir}.manifest.json`, JSON.stringify({ files, runtime: [0], tags }));
  write(`${outDir}.meta.json`, JSON.stringify(sourcesOf(chunks, paths, metafile)));
}

/** Changes with anything that a pinned address serves, so that an address never changes its bytes. */
async function identify(tags: LinkedChunks['tags'], hashes: string[]): Promise<string> {
  const everything = await loader('', tags, hashes);
  return createHash('sha256').update(everything).digest('hex').slice(0, 10);
}

function loader(folder: string, tags: object, hashes?: string[]): Promise<string> {
  const constants = { CHUNKS_FOLDER: folder, CHUNK_HASHES: hashes ?? null, TAG_CHUNKS: tags };
  return bundle('src/host/loader.ts', constants);
}

async function bundle(entry: string, constants: object = {}): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    write: false,
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    define: Object.fromEntries(
      Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)]),
    ),
  });
  return outputFiles[0]?.text ?? '';
}

/** Which sources each chunk holds, as an esbuild metafile, for whoever wonders where bytes go. */
function sourcesOf(chunks: LinkedChunks['chunks'], paths: string[], from: Metafile): object {
  const outputs = chunks.map(({ code, pieces }, number) => {
    const inputs = pieces.flatMap((piece) => Object.entries(from.outputs[piece]?.inputs ?? {}));
    const output = {
      bytes: code.length,
      inputs: Object.fromEntries(inputs),
      imports: [],
      exports: [],
    };
    return [paths[number] ?? '', output] as const;
  });
  return { inputs: from.inputs, outputs: Object.fromEntries(outputs) };
}

function integrityOf(code: string): string {
  return `sha384-${createHash('sha384').update(code).digest('base64')}`;
}

function publish(path: string, text: string): void {
  write(path, text);
  write(`${path}.gz`, gzipSync(text, { level: 9 }));
  write(`${path}.br`, brotliCompressSync(text));
}

function write(path: string, contents: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

function readJson<Value>(path: string): Value {
  return JSON.parse(readFileSync(path, 'utf8')) as Value;
}
