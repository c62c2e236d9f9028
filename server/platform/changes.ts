/** What the audit trail keeps of a change: each value that differs, as text. */
export interface FieldChange {
  field: string;
  before: string | null;
  after: string | null;
}

/** Money is in pesos. What is new has no `before`, and what is removed no `after`. */
export interface Change {
  before?: object;
  after?: object;
}

export function differencesOf({ before = {}, after = {} }: Change): FieldChange[] {
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...was.keys(), ...is.keys()])]
    .map((field) => ({ field, before: toText(was.get(field)), after: toText(is.get(field)) }))
    .filter((change) => change.before !== change.after);
}

function toText(value: unknown): string | null {
  if (value === undefined || value === null) return null;
  return Array.isArray(value) ? value.join(', ') || null : String(value);
}
