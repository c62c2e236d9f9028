import type { Cell } from '../files/rows';
import { invalid } from '../Refusal';
import { say } from '../say';

/**
 * Each field's usual headers, best first, as `headerKey` writes them. A field's own name always
 * counts too, and a final `*` stands for any ending.
 */
export type Columns<Field extends string> = Record<Field, readonly string[]>;

/** Headers compare without case, accents, spaces or punctuation. */
export function headerKey(header: Cell): string {
  return String(header)
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z0-9]/g, '');
}

/** Reads `--map field=Header` options. */
export function readMapping<Field extends string>(
  columns: Columns<Field>,
  pairs: readonly string[],
): Map<Field, string> {
  const fields = Object.keys(columns) as Field[];
  return new Map(
    pairs.map((pair) => {
      const [, name = '', header = ''] = /^([^=]*)=(.*)$/s.exec(pair) ?? [];
      const field = fields.find((known) => headerKey(known) === headerKey(name));
      if (field) return [field, header];
      const message = `Cannot use --map "${pair}". Write field=Header, with one of: ${fields.join(', ')}.`;
      throw invalid(
        say(message, 'Elegiste una columna para un dato que esta importación no tiene.'),
        'bad_mapping',
      );
    }),
  );
}

/** The columns that each field could be in, were these cells the header. Mapped fields choose first. */
export function locateFields<Field extends string>(
  cells: readonly Cell[],
  columns: Columns<Field>,
  mapping: Map<Field, string>,
): Map<Field, number[]> {
  const keys = cells.map(headerKey);
  const located = new Map<Field, number[]>();
  for (const field of new Set([...mapping.keys(), ...(Object.keys(columns) as Field[])])) {
    const mapped = mapping.get(field);
    const names =
      mapped === undefined ? [...columns[field], headerKey(field)] : [headerKey(mapped)];
    const found = names.map((name) => placesOf(name, keys)).find((places) => places.length > 0);
    if (!found) continue;
    located.set(field, found);
    for (const place of found) keys[place] = '';
  }
  return located;
}

function placesOf(name: string, keys: readonly string[]): number[] {
  const fits = (key: string): boolean =>
    name.endsWith('*') ? key.startsWith(name.slice(0, -1)) : key !== '' && key === name;
  return keys.flatMap((key, place) => (fits(key) ? [place] : []));
}
