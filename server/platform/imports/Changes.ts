import { isDeepStrictEqual } from 'node:util';
import type { ImportChanges } from '../../../src/core/contract/operator/imports';
import { formatInteger } from '../../../src/core/rules/format';

type Example = ImportChanges['examples'][number];

export type Difference = Pick<Example, 'field' | 'before' | 'after'>;

/** Each field's label, and how to write its value where the usual way will not do. */
export type Shown<Stored> = {
  [Key in keyof Stored]?: [label: string, write?: (value: NonNullable<Stored[Key]>) => string];
};

/** The row of a record that changes because the file lacks it. */
export const NO_ROW = 0;

const MAX_EXAMPLES = 50;

/** Counts what an import does to its records, and keeps only the examples of the first rows. */
export class Changes<Subject = string> {
  private readonly counts = { added: 0, changed: 0, unchanged: 0 };
  private readonly examples: (Difference & { row: number; subject: Subject })[] = [];

  count(outcome: 'added' | 'changed' | 'unchanged', records = 1): void {
    this.counts[outcome] += records;
  }

  /** Rows may come in any order. `describe` is called only for one that is among the first. */
  show(row: number, subject: Subject, describe: () => Difference[]): void {
    const { examples } = this;
    const place = examples.findLastIndex((one) => rankOf(one.row) <= rankOf(row)) + 1;
    if (place >= MAX_EXAMPLES) return;
    examples.splice(place, 0, ...describe().map((one) => ({ row, subject, ...one })));
    examples.splice(MAX_EXAMPLES);
  }

  /** Counts a whole record, which is new if none is stored, and shows what differs in it. */
  compare<Stored extends object>(
    { row, subject }: { row: number; subject: Subject },
    shown: Shown<Stored>,
    stored: Stored | undefined,
    given: Stored,
  ): void {
    if (!stored) return this.count('added');
    if (isDeepStrictEqual(stored, given)) return this.count('unchanged');
    this.count('changed');
    this.show(row, subject, () => differencesIn(shown, stored, given));
  }

  subjects(): Subject[] {
    return this.examples.map(({ subject }) => subject);
  }

  report(nameOf: (subject: Subject) => string = String): ImportChanges {
    const examples = this.examples.map((one) => ({ ...one, subject: nameOf(one.subject) }));
    return { ...this.counts, examples };
  }
}

/** The shown fields that `given` has, where they read differently from the stored ones. */
export function differencesIn<Stored extends object>(
  shown: Shown<Stored>,
  stored: Partial<Stored>,
  given: Partial<Stored>,
): Difference[] {
  return (Object.keys(shown) as (keyof Stored)[]).flatMap((key) => {
    const [field = '', write = writePlainly] = shown[key] ?? [];
    const textOf = (value?: Stored[keyof Stored]): string | null =>
      value === undefined || value === null ? null : write(value) || null;
    const [before, after] = [textOf(stored[key]), textOf(given[key])];
    return key in given && before !== after ? [{ field, before, after }] : [];
  });
}

function writePlainly(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'Sí' : 'No';
  return typeof value === 'number' ? formatInteger(value) : String(value);
}

function rankOf(row: number): number {
  return row === NO_ROW ? Infinity : row;
}
