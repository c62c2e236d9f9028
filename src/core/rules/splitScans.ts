import { isScan } from './scan';

export interface Keystroke {
  text: string;
  /** In milliseconds. */
  at: number;
}

/** A scanner's keys come closer together than this, and a person's do not. */
export const SCANNER_PACE = 50;

const SHORTEST_BARCODE = 8;

/**
 * Parts the scans of a scanner that ends them with no key. A pause is only a possible border, as a
 * busy computer also pauses in the middle of a scan: the borders taken are those that leave codes.
 */
export function splitScans(keys: readonly Keystroke[]): string[] {
  const runs: string[] = [];
  keys.forEach(({ text, at }, index) => {
    const follows = at - (keys[index - 1]?.at ?? -Infinity) < SCANNER_PACE;
    runs.push((follows ? runs.pop() : '') + text);
  });
  const allLong = runs.every((run) => run.length >= SHORTEST_BARCODE);
  return joinIntoScans(runs) ?? (allLong ? runs : [runs.join('')]);
}

function joinIntoScans(runs: readonly string[]): string[] | undefined {
  const from = new Map<number, string[]>([[runs.length, []]]);
  for (let start = runs.length - 1; start >= 0; start--) {
    for (let end = start + 1; end <= runs.length && !from.has(start); end++) {
      const rest = from.get(end);
      const text = rest && runs.slice(start, end).join('');
      if (text && isScan(text)) from.set(start, [text, ...rest]);
    }
  }
  return from.get(0);
}
