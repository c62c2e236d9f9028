/**
 * Joins esbuild's pieces into numbered chunks, in the form that `src/host/chunks.ts` loads: modules
 * that import nothing, and get one another through `require`.
 */
import { readFile } from 'node:fs/promises';
import { dirname, relative, resolve } from 'node:path';
import { rollup, type OutputChunk, type Plugin, type RollupBuild } from 'rollup';
import { mergeSmallChunks } from './mergeSmallChunks';
import { CONSOLE, SHOP, type ChunkPlan } from './planChunks';
import { closureOf, inOrder, wrapChunks } from './wrapChunks';

export interface LinkedChunks {
  /** By number. The first is the runtime, which every page loads. */
  chunks: { code: string; map: string; pieces: string[] }[];
  /** The further chunks that each element needs. */
  tags: Record<string, number[]>;
}

const COPY = '?console';

const throughLoader: Plugin = {
  name: 'through-loader',
  renderDynamicImport: () => ({ left: '__load(', right: ')' }),
  resolveImportMeta: (property) => `import.meta${property ? `.${property}` : ''}`,
};

const withSourceMaps: Plugin = {
  name: 'with-source-maps',
  async load(id) {
    const file = id.replace(COPY, '');
    return { code: await readFile(file, 'utf8'), map: await readFile(`${file}.map`, 'utf8') };
  },
};

export async function linkChunks(plan: ChunkPlan): Promise<LinkedChunks> {
  const bundle = await rollup({
    input: plan.runtime,
    plugins: [throughLoader, copiesForConsole(plan), withSourceMaps],
    preserveEntrySignatures: 'allow-extension',
    onwarn(warning) {
      // Chunks that need one another could not be started in any order.
      if (warning.code === 'CIRCULAR_CHUNK') throw new Error(warning.message);
    },
  });
  const planned = await generate(bundle, (id) => plan.chunkOf.get(toPiece(id)));
  const merged = withoutSmallChunks(plan, planned);
  const output = await generate(bundle, (id) => merged.get(id), wrapChunks());
  return {
    chunks: output.map(({ code, map, moduleIds }) => ({
      code,
      map: String(map),
      pieces: moduleIds.map((id) => toPiece(id.replace(COPY, ''))),
    })),
    tags: tagsOf(plan, output),
  };
}

function tagsOf({ widgets }: ChunkPlan, output: readonly OutputChunk[]): LinkedChunks['tags'] {
  const holding = (piece: string): number =>
    output.findIndex(({ moduleIds }) => moduleIds.includes(resolve(piece)));
  return Object.fromEntries(
    [...widgets].map(([tag, piece]) => [tag, closureOf(output, holding(piece))]),
  );
}

/** Each module's chunk, by name. */
function withoutSmallChunks(plan: ChunkPlan, planned: readonly OutputChunk[]): Map<string, string> {
  const tags = tagsOf(plan, planned);
  const closed = new Set([0, ...SHOP.flatMap((tag) => tags[tag] ?? [])]);
  const hosts = mergeSmallChunks(
    planned.map(({ fileName, code, imports, moduleIds }, number) => ({
      name: fileName,
      bytes: code.length,
      needs: imports,
      weight: Math.max(
        0,
        ...moduleIds.map((id) => plan.weightOf.get(toPiece(id.replace(COPY, ''))) ?? 0),
      ),
      isClosed: closed.has(number),
      family: moduleIds.some((id) => id.endsWith(COPY)) ? 'console' : 'pharmacy',
    })),
  );
  return new Map(
    planned.flatMap(({ fileName, moduleIds }) =>
      moduleIds.map((id) => [id, hosts.get(fileName) ?? fileName]),
    ),
  );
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
  };
}

async function generate(
  bundle: RollupBuild,
  manualChunks: (id: string) => string | undefined,
  plugins: Plugin[] = [],
): Promise<OutputChunk[]> {
  const { output } = await bundle.generate({
    format: 'cjs',
    exports: 'named',
    esModule: false,
    strict: false,
    freeze: false,
    generatedCode: { preset: 'es2015', symbols: false },
    hoistTransitiveImports: false,
    minifyInternalExports: true,
    chunkFileNames: '[name].js',
    sourcemap: plugins.length > 0 && 'hidden',
    // A style sheet's source is named with all its text after a `?`.
    sourcemapPathTransform: (path) => `botica:///${path.replace(/\?.*/, '')}`,
    manualChunks,
    plugins,
  });
  return inOrder(output.filter((file) => file.type === 'chunk'));
}

function toPiece(id: string): string {
  return relative('.', id).replaceAll('\\', '/');
}
