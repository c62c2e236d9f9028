/** Turns each of Rollup's chunks into the function that the loader starts, and keeps its source map true. */
import MagicString from 'magic-string';
import type { Plugin, RenderedChunk } from 'rollup';
import { minify } from 'terser';
import { gatherCss } from './gatherCss';

type Listed = Pick<RenderedChunk, 'fileName' | 'imports'>;

/** Has Chromium compile a chunk as it arrives, off the page's thread. For those that are nearly all run. */
const COMPILE_AT_ONCE = '//# allFunctionsCalledOnLoad';

export function wrapChunks(): Plugin[] {
  return [numberChunks, minifyChunks];
}

/** A chunk's number is its place here. */
export function inOrder<Chunk extends RenderedChunk>(chunks: readonly Chunk[]): Chunk[] {
  return [...chunks].sort(
    (one, other) =>
      Number(other.isEntry) - Number(one.isEntry) || (one.fileName < other.fileName ? -1 : 1),
  );
}

/** A chunk's number, followed by those of all that it needs besides the runtime. */
export function closureOf(chunks: readonly Listed[], first: number): number[] {
  const numbers = new Set([first]);
  for (const number of numbers) {
    for (const file of chunks[number]?.imports ?? []) numbers.add(numberOf(chunks, file) || first);
  }
  return [...numbers];
}

function numberOf(chunks: readonly Listed[], file: string): number {
  return chunks.findIndex(({ fileName }) => fileName === file);
}

const numberChunks: Plugin = {
  name: 'number-chunks',
  renderChunk(code, { fileName }, _, meta) {
    const chunks = inOrder(Object.values(meta.chunks));
    const present = closureOf(chunks, numberOf(chunks, fileName));
    // What a running chunk needs itself is there already.
    const toLoad = (wanted: number): number[] =>
      closureOf(chunks, wanted).filter((number) => number === wanted || !present.includes(number));
    const body = new MagicString(code)
      .replace(
        /\brequire\('\.\/([^']+)'\)/g,
        (_, file: string) => `require(${numberOf(chunks, file)})`,
      )
      .replace(
        /__load\('\.\/([^']+)'/g,
        (_, file: string) => `__load(${toLoad(numberOf(chunks, file))}`,
      );
    gatherCss(body);
    body.prepend('export default (exports, require, __load) => {').append('\n}');
    return { code: body.toString(), map: body.generateMap({ hires: 'boundary' }) };
  },
};

const minifyChunks: Plugin = {
  name: 'minify-chunks',
  async renderChunk(code, { name, isEntry }) {
    const isHot = isEntry || /^(core|shop)\b/.test(name);
    const small = await minify(code, {
      module: true,
      ecma: 2020,
      // An arrow cannot be a constructor, so only the runtime, which every browser test runs, gets them.
      compress: { passes: 3, keep_fargs: false, unsafe_arrows: isEntry },
      format: { comments: false, preamble: isHot ? COMPILE_AT_ONCE : undefined },
      sourceMap: true,
    });
    return { code: small.code ?? '', map: small.map as string };
  },
};
