/**
 * Joins esbuild's pieces into numbered chunks, in the form that `src/host/chunks.ts` loads: modules
 * that import nothing, and get one another through `require`.
 */
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { rollup, type OutputChunk, type Plugin } from 'rollup';
import { minify } from 'terser';
import { gatherCss } from './gatherCss';
import { CONSOLE, type ChunkPlan } from './planChunks';

export interface LinkedChunks {
  /** By number. The first is the runtime, which every page loads. */
  chunks: { code: string; pieces: string[] }[];
  /** The further chunks that each element needs. */
  tags: Record<string, number[]>;
}

/** Has Chromium compile a chunk as it arrives, off the page's thread. For those that are nearly all run. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad\n';

const COPY = '?console';

const throughLoader: Plugin = {
  name: 'through-loader',
  renderDynamicImport: () => ({ left: '__load(', right: ')' }),
  resolveImportMeta: (property) => `import.meta${property ? `.${property}` : ''}`,
};

export async function linkChunks(plan: ChunkPlan): Promise<LinkedChunks> {
  const output = await join(plan);
  const numberOf = (file: string): number => output.findIndex(({ fileName }) => fileName === file);

  /** A chunk's number, followed by those of all that it needs besides the runtime. */
  function closure(first: number): number[] {
    const numbers = new Set([first]);
    for (const number of numbers) {
      for (const file of output[number]?.imports ?? []) numbers.add(numberOf(file) || first);
    }
    return [...numbers];
  }

  /** What a running chunk must fetch to start another. What it needs itself is there already. */
  function toLoad(wanted: number, from: number): number[] {
    const present = closure(from);
    return closure(wanted).filter((number) => number === wanted || !present.includes(number));
  }

  async function wrap(
    { name, isEntry, code, moduleIds }: OutputChunk,
    own: number,
  ): Promise<LinkedChunks['chunks'][number]> {
    const body = gatherCss(code)
      .replace(/\brequire\('\.\/([^']+)'\)/g, (_, file: string) => `require(${numberOf(file)})`)
      .replace(
        /__load\('\.\/([^']+)'/g,
        (_, file: string) => `__load(${toLoad(numberOf(file), own)}`,
      );
    const small = await minify(`export default (exports, require, __load) => {${body}}`, {
      module: true,
      ecma: 2020,
      // An arrow cannot be a constructor, so only the runtime, which every browser test runs, gets them.
      compress: { passes: 3, keep_fargs: false, unsafe_arrows: isEntry },
      format: { comments: false },
    });
    const hint = ['core', 'shop'].includes(name) || isEntry ? COMPILE_AT_ONCE : '';
    return {
      code: hint + (small.code ?? ''),
      pieces: moduleIds.map((id) => toPiece(id.replace(COPY, ''))),
    };
  }

  const holding = (piece: string): number =>
    output.findIndex(({ moduleIds }) => moduleIds.includes(resolve(piece)));
  const tags = [...plan.widgets].map(([tag, piece]) => [tag, closure(holding(piece))] as const);
  return { chunks: await Promise.all(output.map(wrap)), tags: Object.fromEntries(tags) };
}

/**
 * Gives the console a copy of each piece that it shares with other widgets, but for those of every
 * page. Sharing one would split a chunk of theirs in two, and cost them bytes and a request.
 */
function copiesForConsole({ widgets, chunkOf }: ChunkPlan): Plugin {
  const entry = resolve(widgets.get(CONSOLE) ?? '');
  return {
    name: 'copies-for-console',
    resolveId(source, importer = '') {
      if (importer !== entry && !importer.endsWith(COPY)) return null;
      const id = resolve(dirname(importer), source);
      return chunkOf.get(toPiece(id)) === 'core' ? id : id + COPY;
    },
    load: (id) => (id.endsWith(COPY) ? readFile(id.replace(COPY, ''), 'utf8') : null),
  };
}

async function join(plan: ChunkPlan): Promise<OutputChunk[]> {
  const { runtime, chunkOf } = plan;
  const bundle = await rollup({
    input: runtime,
    plugins: [throughLoader, copiesForConsole(plan)],
    preserveEntrySignatures: 'allow-extension',
    onwarn(warning) {
      // Chunks that need one another could not be started in any order.
      if (warning.code === 'CIRCULAR_CHUNK') throw new Error(warning.message);
    },
  });
  const { output } = await bundle.generate({
    format: 'cjs',
    exports: 'named',
    esModule: false,
    strict: false,
    freeze: false,
    generatedCode: { preset: 'es2015', symbols: false },
    hoistTransitiveImports: false,
    minifyInternalExports: true,
    manualChunks: (id) => chunkOf.get(toPiece(id)),
  });
  return output.filter((file) => file.type === 'chunk');
}

function toPiece(id: string): string {
  return relative('.', id).replaceAll('\\', '/');
}
