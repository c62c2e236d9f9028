import type { Limits, Schema, Shape } from '../../../src/core/contract/fields';
import { formatInteger } from '../../../src/core/rules/format';

interface Issue {
  path: PropertyKey[];
  expected?: string;
}

interface Definition {
  innerType?: Schema;
  element?: Schema;
  shape?: Shape;
  checks?: { _zod: { def: { params?: Limits } } }[];
}

/** Fields that a buyer types. The rest are a programmer's, and go by their wire names. */
const LABELS: Record<string, string> = {
  quantity: 'La cantidad',
  searchText: 'La búsqueda',
  username: 'El usuario',
  password: 'La contraseña',
};

const TYPES: Record<string, string> = {
  string: 'un texto',
  number: 'un número',
  boolean: 'true o false',
  object: 'un objeto',
  array: 'una lista',
};

/** Says which field is wrong and what it must be. */
export function describeIssue(issue: Issue | undefined, request: Schema): string {
  const path = issue?.path ?? [];
  const label = LABELS[String(path.at(-1))] ?? `El campo ${path.join('.')}`;
  const rule = describeLimits(limitsAt(request, path)) ?? TYPES[issue?.expected ?? ''];
  return rule ? `${label} tiene que ser ${rule}.` : `${label} no tiene un valor válido.`;
}

function limitsAt(schema: Schema | undefined, path: PropertyKey[]): Limits {
  if (!schema) return {};
  const { innerType, element, shape, checks = [] } = schema.def as Definition;
  const [step, ...rest] = path;
  if (innerType) return limitsAt(innerType, path);
  if (step !== undefined) return limitsAt(element ?? shape?.[String(step)], rest);
  return Object.assign({}, ...checks.map((check) => check._zod.def.params)) as Limits;
}

function describeLimits(limits: Limits): string | undefined {
  const { minimum, maximum, maxLength, maxItems, format } = limits;
  if (format) return format;
  if (limits.enum) return `uno de estos valores: ${limits.enum.join(', ')}`;
  if (minimum !== undefined && maximum !== undefined) {
    return `un número entero entre ${formatInteger(minimum)} y ${formatInteger(maximum)}`;
  }
  if (maxLength) return `un texto de hasta ${formatInteger(maxLength)} caracteres`;
  if (maxItems) return `una lista de hasta ${formatInteger(maxItems)} elementos`;
  return undefined;
}
