/**
 * Which pieces of the script-tag build travel together. esbuild makes a piece for every combination
 * of lazy entries that share a file, and many small files compress badly.
 */
import { basename } from 'node:path';
import type { Metafile } from 'esbuild';

export interface ChunkPlan {
  /** The piece that the loader starts. */
  runtime: string;
  /** Each element's own piece, by its tag. */
  widgets: Map<string, string>;
  /** The chunk that a piece belongs to. Those without one are grouped by who loads them. */
  chunkOf: Map<string, string>;
}

export function planChunks({ outputs }: Metafile): ChunkPlan {
  const entries = Object.entries(outputs).map(([piece, { entryPoint = '' }]) => ({
    piece,
    source: basename(entryPoint),
  }));
  const runtime = entries.find(({ source }) => source === 'runtime.ts')?.piece ?? '';
  const widgets = new Map(
    entries
      .filter(({ source }) => source.endsWith('Widget.tsx'))
      .map(({ piece, source }) => [tagOf(source), piece]),
  );

  function neededBy(pieces: (string | undefined)[]): Set<string> {
    const needed = new Set(pieces.filter((piece) => piece !== undefined));
    for (const piece of needed) {
      for (const { kind, path } of outputs[piece]?.imports ?? []) {
        if (kind === 'import-statement') needed.add(path);
      }
    }
    return needed;
  }

  const isShop = (tag: string): boolean => tag === 'botica-search' || tag === 'botica-cart';
  const ofTags = (accepts: (tag: string) => boolean): Set<string> =>
    neededBy([...widgets].filter(([tag]) => accepts(tag)).map(([, piece]) => piece));
  const ofOthers = ofTags((tag) => !isShop(tag) && tag !== 'botica-portal');

  // A page with a search and a cart, which has the tightest budget, loads two files.
  const chunkOf = new Map<string, string>();
  for (const piece of ofTags(isShop)) chunkOf.set(piece, ofOthers.has(piece) ? 'core' : 'shop');
  for (const piece of neededBy([runtime])) chunkOf.set(piece, 'core');
  return { runtime, widgets, chunkOf };
}

/** `BuyButtonWidget.tsx` is `botica-buy-button`. */
function tagOf(file: string): string {
  return `botica${file.replace('Widget.tsx', '').replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}
