/**
 * Which pieces of the script-tag build travel together. esbuild makes a piece for every combination
 * of lazy entries that share a file, and many small files compress badly.
 */
import type { Metafile } from 'esbuild';
import { basename } from 'node:path';

export interface ChunkPlan {
  /** The piece that the loader starts. */
  runtime: string;
  /** Each element's own piece, by its tag. */
  widgets: Map<string, string>;
  /** The chunk that a piece belongs to. Those without one are grouped by who loads them. */
  chunkOf: Map<string, string>;
  /** For each piece that an `import()` names: how much its download matters beside the others'. */
  weightOf: Map<string, number>;
}

/** What a page waits for before its user can start. */
const AWAITED = /(Widget\.tsx|signInWithPopup\.ts|hub\.ts|HomePage\.tsx|ReturnsPage\.tsx)$/;
const WEIGHT_OF_AWAITED = 100;

export function planChunks({ outputs }: Metafile): ChunkPlan {
  const entries = Object.entries(outputs).map(([piece, { entryPoint = '' }]) => ({
    piece,
    entryPoint,
    source: basename(entryPoint),
  }));
  const pieceOf = (file: string): string =>
    entries.find(({ source }) => source === file)?.piece ?? '';
  const runtime = pieceOf('runtime.ts');
  const widgets = new Map(
    entries
      .filter(({ source }) => source.endsWith('Widget.tsx'))
      .map(({ piece, source }) => [tagOf(source), piece]),
  );

  function neededBy(pieces: string[]): Set<string> {
    const needed = new Set(pieces);
    for (const piece of needed) {
      for (const { kind, path } of outputs[piece]?.imports ?? []) {
        if (kind === 'import-statement') needed.add(path);
      }
    }
    return needed;
  }

  const needs = new Map(
    [...widgets].filter(([tag]) => tag !== CONSOLE).map(([tag, piece]) => [tag, neededBy([piece])]),
  );
  // Every signed-in page loads the hub, which must not bring a widget's chunk with it.
  const ofEveryPage = neededBy([runtime, pieceOf('hub.ts')]);
  const chunkOf = new Map<string, string>();
  for (const piece of neededBy([runtime, ...widgets.values()])) {
    const tags = [...needs].filter(([, pieces]) => pieces.has(piece)).map(([tag]) => tag);
    const chunk = ofEveryPage.has(piece) ? 'core' : chunkFor(tags);
    if (chunk) chunkOf.set(piece, chunk);
  }
  // These are fetched while the buyer types, and each request takes some of the page's time.
  const piecesOf = (pattern: RegExp): string[] =>
    entries.filter(({ entryPoint }) => pattern.test(entryPoint)).map(({ piece }) => piece);
  const outsideShop = neededBy(piecesOf(/^(?!src\/widgets\/(shop|portal|console)\/)./));
  for (const piece of neededBy(piecesOf(/\/cart\/(sendChanges|changeByCode)\.ts/))) {
    if (!chunkOf.has(piece)) chunkOf.set(piece, 'saving');
  }
  for (const piece of neededBy(piecesOf(/\/shop\/checkout\//))) {
    // Left without a chunk, a shared piece would join this one, and other areas would load it all.
    if (!chunkOf.has(piece))
      chunkOf.set(piece, outsideShop.has(piece) ? basename(piece) : 'checkout');
  }
  const weights = entries
    .filter(({ source }) => source)
    .map(({ piece, source }) => [piece, AWAITED.test(source) ? WEIGHT_OF_AWAITED : 1] as const);
  return { runtime, widgets, chunkOf, weightOf: new Map(weights) };
}

export const CONSOLE = 'botica-console';

const PORTAL = 'botica-portal';
export const SHOP = ['botica-search', 'botica-cart'];

/** Where a piece goes, given the elements that need it to start. */
function chunkFor(tags: string[]): string | undefined {
  // The portal holds the shop, so its needing a piece of that says nothing.
  const others = tags.filter((tag) => !SHOP.includes(tag) && tag !== PORTAL);
  // A page with a search and a cart, which has the tightest budget, loads two files.
  if (tags.some((tag) => SHOP.includes(tag))) return others.length > 0 ? 'core' : 'shop';
  if (others.includes('botica-buy-button')) return tags.length > 1 ? 'calls' : undefined;
  // The portal's frame needs a few small pieces of the lists. The rest comes with the page that shows one.
  if (tags.includes(PORTAL) && others.some((tag) => tag !== 'botica-notifications')) return 'calls';
  return others.length > 1 ? 'lists' : undefined;
}

/** `BuyButtonWidget.tsx` is `botica-buy-button`. */
function tagOf(file: string): string {
  return `botica${file.replace('Widget.tsx', '').replace(/[A-Z]/g, '-$&').toLowerCase()}`;
}
