/** The lines whose branch is blank, ambiguous or not the user's. */
import type { UnplacedLines } from '../../../src/core/contract/fileBranches';
import type { DraftLine } from '../tables';
import type { FindBranch } from './findBranch';

const MAX_GROUPS = 50;
const SAMPLE_SIZE = 3;

/** Another customer's branch and one that does not exist get the same words, so neither is given away. */
export function whyUnplaced(written: string, find: FindBranch): string {
  if (!written) return 'No dice para qué sucursal es.';
  const names = find(written).map(({ name }) => name);
  if (names.length === 0) return `«${written}» no es tu farmacia ni una de tus sucursales.`;
  return `«${written}» puede ser ${names.slice(0, 2).join(' o ')}${names.length > 2 ? ', entre otras' : ''}.`;
}

/** Lines with the same words get one answer, and so does a run of blank ones, as under a merged cell. */
export function groupUnplaced(lines: readonly DraftLine[], find: FindBranch): UnplacedLines[] {
  const groups = new Map<string | number, DraftLine[]>();
  let run = 0;
  lines.forEach((line, at) => {
    const before = lines[at - 1];
    if (before?.branch || before?.line !== line.line - 1) run = line.line;
    const key = line.branch || run;
    if (!groups.get(key)?.push(line)) groups.set(key, [line]);
  });
  return [...groups.values()].slice(0, MAX_GROUPS).map((group) => {
    const written = group[0]?.branch ?? '';
    return {
      written,
      isRefused: !!written && find(written).length === 0,
      note: whyUnplaced(written, find),
      lines: group.map(({ line }) => line),
      sample: group.slice(0, SAMPLE_SIZE).map(({ text }) => text),
    };
  });
}
