/** Gives each line of a file its branch. */
import type { Pharmacy } from '../../accounts/caller';
import type { FileLine } from '../reading/Reading';
import type { DraftLine } from '../tables';
import { branchFinder, type FindBranch } from './findBranch';

export type PlacedLine = FileLine & Pick<DraftLine, 'isSkipped' | 'kunnr'>;

const HEADING = /^[^\p{L}\d]*(?:para (?:la )?)?(suc(?:ursal)?\b.{1,60}?)[^\p{L}\d]*$/iu;

/**
 * `own` are the pharmacies that the user may order for. If the whole file is for `pharmacy`, no
 * line keeps a `branch`. Otherwise every line has one, and a `kunnr` where it is clear.
 */
export function placeLines(
  lines: readonly PlacedLine[],
  pharmacy: Pharmacy,
  own: readonly Pharmacy[],
): PlacedLine[] {
  const find = branchFinder(own);
  const written = lines.some((line) => line.branch)
    ? lines.map((line) => line.branch ?? '')
    : (byHeadings(lines) ?? byContents(lines, find));
  const placed = lines.map((line, at) => {
    const branch = written?.[at] ?? '';
    const [first, other] = find(branch);
    return { ...line, branch, kunnr: other ? undefined : first?.kunnr };
  });
  const asking = placed.filter((line) => !line.isSkipped);
  const isForOne =
    asking.every(({ branch }) => !branch) ||
    asking.every(({ kunnr }) => kunnr === pharmacy.kunnr) ||
    (own.length === 1 && !pharmacy.parentKunnr && isOwnNumbering(asking));
  return isForOne ? lines.map((line) => ({ ...line, branch: undefined })) : placed;
}

/** The program of a pharmacy with no branches may still write `Sucursal 1` in every row. */
function isOwnNumbering(lines: readonly PlacedLine[]): boolean {
  const [value = '', other] = new Set(lines.map(({ branch }) => branch));
  return other === undefined && /^\d{1,3}$/.test(value);
}

/** A line such as `Sucursal Norte:` heads those below it, if it parts them from others. */
function byHeadings(lines: readonly PlacedLine[]): string[] | undefined {
  let current = '';
  const written = lines.map(
    ({ isSkipped, text }) => (current = (isSkipped && HEADING.exec(text)?.[1]) || current),
  );
  return new Set(written.filter((_, at) => !lines[at]?.isSkipped)).size > 1 ? written : undefined;
}

/** With no header, or one that is not known, a column shows itself by naming several branches. */
function byContents(lines: readonly PlacedLine[], find: FindBranch): string[] | undefined {
  const written = lines.map(({ text, code, named }) => {
    const cells = text.includes(' · ') ? text.split(' · ') : named ? [] : text.split(/\s+/);
    const mayBeBranch = (cell: string): boolean =>
      cell !== code && !/^(\d{1,3}|\d{11,})$/.test(cell);
    return cells.find((cell) => mayBeBranch(cell) && find(cell).length === 1) ?? '';
  });
  const filled = written.filter(Boolean);
  const isMost = filled.length * 2 >= lines.filter((line) => !line.isSkipped).length;
  return isMost && new Set(filled.flatMap(find)).size > 1 ? written : undefined;
}
