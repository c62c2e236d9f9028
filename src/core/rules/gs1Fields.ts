/** The fields of GS1 data, by their application identifiers. A field that is not sure is left out. */

export type Fields = Map<string, string>;

/** Ends a field of variable length. */
export const GROUP_SEPARATOR = '\x1d';

/** The fields that GS1 gives a fixed length, and so no separator. The GTIN and the dates are read. */
const FIXED_FIELD = /^(?:(0[123])(\d{14})|(1[1-9])(\d{6})|00\d{18}|20\d\d|3[1-6]\d{8}|41\d{14})/;

const LONGEST_LOT_OR_SERIAL = 20;

/**
 * How the next field looks inside a lot or a serial whose separator was lost: a serial, or an
 * expiry. A real lot can look so too, and then it is better typed in than misread.
 */
const UNSEPARATED_FIELDS = { '21': /.21.{3}/, '17': /.17\d\d(0[1-9]|1[0-2])[0-3]\d/ };

export function readGs1Fields(text: string): Fields {
  return text.startsWith('(') ? bracketedFields(text) : separatedFields(text);
}

function bracketedFields(text: string): Fields {
  const pairs = [...text.matchAll(/\((\d{2,4})\)(.*?)(?=\(\d{2,4}\)|$)/g)];
  return new Map(pairs.map(([, name = '', value = '']) => [name, value]));
}

function separatedFields(text: string): Fields {
  const parts = text.split(GROUP_SEPARATOR).filter(Boolean);
  const found = parts.flatMap(fieldsOfPart);
  // A field that comes twice belongs to a second code, or to a misreading.
  if (new Set(found.map(([name]) => name)).size < found.length) {
    return new Map(found.filter(([name]) => name === '01').slice(0, 1));
  }
  const names = found.map(([name]) => name);
  const mayHide = (value: string): boolean =>
    parts.length === 1 &&
    Object.entries(UNSEPARATED_FIELDS).some(
      ([name, look]) => !names.includes(name) && look.test(value),
    );
  const isUnsure = ([name, value]: [string, string]): boolean =>
    /^(10|21)$/.test(name) && (value.length > LONGEST_LOT_OR_SERIAL || mayHide(value));
  return new Map(found.filter((field) => !isUnsure(field)));
}

/** Between two separators come any fixed fields, and then at most one other, known or not. */
function fieldsOfPart(part: string): [name: string, value: string][] {
  const fields: [string, string][] = [];
  let rest = part;
  for (let fixed; (fixed = FIXED_FIELD.exec(rest)); rest = rest.slice(fixed[0].length)) {
    const [name, value] = fixed.slice(1).filter(Boolean);
    if (name && value) fields.push([name, value]);
  }
  const [, name, value] = /^(10|21)(.+)$/.exec(rest) ?? [];
  return name && value ? [...fields, [name, value]] : fields;
}
