/** What the buyer sees of each reading, to choose among them. */
import type { FileReading } from '../../src/core/contract/orderFiles';
import { layoutNamed } from '../../src/core/rules/orderLayouts';
import { sumOf } from '../platform/sums';
import { isNamed, type FileLine, type Reading } from './reading/Reading';

const SAMPLE_SIZE = 4;
const MAX_SAMPLE_SIZE = 8;

/** What a reading orders in each line. */
type ByLine = Map<number, string>;

export function previews(groups: readonly (readonly Reading[])[]): FileReading[] {
  const readings = groups.flatMap(([first]) => first ?? []);
  const distinguishing = distinguishingLines(readings.map(ordersByLine));
  return readings.map((reading, place) => {
    const { lines, format } = reading;
    const group = groups[place] ?? [];
    const read = lines.flatMap((line) => unitsOf(line) ?? []);
    // Programs are known by their names, where tables and lists that agree need one caption.
    const named = group.filter((one) => one === reading || layoutNamed(one.layout));
    return {
      layouts: group.map((one) => one.layout),
      caption: named.map((one) => one.caption).join(', '),
      totalLines: read.length,
      totalUnits: sumOf(read, (units) => units),
      totalUnread: lines.length - read.length,
      sample: sampleOf(reading, distinguishing).map((one) => ({
        line: one.line,
        text: layoutNamed(format) ? fieldsOf(one) : one.text,
        quantity: unitsOf(one) ?? null,
        isSkipped: reading.skipped.includes(one),
      })),
    };
  });
}

function unitsOf(line: FileLine): number | undefined {
  if (isNamed(line)) return line.named?.quantity;
  return line.fault ? undefined : line.quantity;
}

function ordersByLine({ lines }: Reading): ByLine {
  const read = lines.filter((line) => !line.fault);
  return new Map(read.map(({ line, code, quantity }) => [line, `${code} ${quantity}`]));
}

/** Lines enough to tell each reading from every other, and then the first on which any differ. */
function distinguishingLines(all: readonly ByLine[]): Set<number> {
  const numbers = [...new Set(all.flatMap((byLine) => [...byLine.keys()]))].sort((a, b) => a - b);
  const chosen = new Set<number>();
  const kindsWith = (lines: readonly number[]): number =>
    new Set(all.map((byLine) => lines.map((line) => byLine.get(line)).join())).size;
  let kinds = 1;
  for (const line of numbers) {
    if (kinds === all.length || chosen.size === MAX_SAMPLE_SIZE) break;
    const more = kindsWith([...chosen, line]);
    if (more > kinds) chosen.add(line);
    kinds = more;
  }
  for (const line of numbers) {
    if (chosen.size >= SAMPLE_SIZE) break;
    if (all.length === 1 || kindsWith([line]) > 1) chosen.add(line);
  }
  return chosen;
}

/** A reading of another sheet may have none of the distinguishing lines, and then shows its first. */
function sampleOf({ lines, skipped }: Reading, distinguishing: ReadonlySet<number>): FileLine[] {
  const shown = [...lines, ...skipped].filter(({ line }) => distinguishing.has(line));
  return shown.length > 0 ? shown.sort((a, b) => a.line - b.line) : lines.slice(0, SAMPLE_SIZE);
}

/** An export's fields run into each other, so they are shown apart. */
function fieldsOf({ code, description }: FileLine): string {
  return [code?.replace(/^0(?=\d{13}$)/, ''), description].filter(Boolean).join(' · ');
}
