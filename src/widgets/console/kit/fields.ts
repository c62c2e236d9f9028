/** The fields of the console's forms. Every value is text, and a ticked box is `YES`. */
import { ApiError } from '../../../core/api/ApiError';
import { formatInteger, formatMoney } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import { readPesos } from '../../../core/rules/paymentAmount';
import { readTypedDay } from '../../ui/DayField';

export const YES = 'Sí';

export interface FieldSpec<Name extends string = string> {
  name: Name;
  label: string;
  kind?: 'long' | 'box' | 'units' | 'password';
  /** Makes it a choice among these values and their captions. */
  options?: readonly (readonly [string, string])[];
  /** What a new form starts with. */
  initial?: string;
  hint?: string;
  maxLength?: number;
  isOptional?: boolean;
  /** It shares its line with other fields. */
  isShort?: boolean;
  /** Why what was typed will not do. */
  check?(typed: string): string | undefined;
}

export const REASON = { name: 'reason', label: 'Motivo', maxLength: 200 } as const;
export const REASON_FOR_PHARMACY = { ...REASON, hint: 'La farmacia lo va a leer.' } as const;

export const AS_MONEY = { isShort: true, check: (typed: string) => readPesos(typed).fault };

export const AS_DAY = {
  isShort: true,
  check: (typed: string) =>
    readTypedDay(typed) ? undefined : 'Escribí una fecha como 31/12/2026.',
};

export function asWhole(least: number, most: number): Pick<FieldSpec, 'isShort' | 'check'> {
  const isWithin = (typed: string): boolean =>
    /^-?\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most;
  const fault = `Escribí un número entero de ${formatInteger(least)} a ${formatInteger(most)}, sin puntos.`;
  return { isShort: true, check: (typed) => (isWithin(typed) ? undefined : fault) };
}

/** Days that may be left empty. */
export const AS_OPTIONAL_DAYS = { ...asWhole(0, 365), isOptional: true };
export const OVERDUE_DAYS = {
  name: 'overdue',
  label: 'Días de gracia',
  ...AS_OPTIONAL_DAYS,
} as const;

/** Of a value that `AS_OPTIONAL_DAYS` has checked. */
export function daysOf(typed: string): number | null {
  return typed ? Number(typed) : null;
}

/** Of a value that `AS_MONEY` has checked. */
export function pesosOf(typed: string): number {
  const read = readPesos(typed);
  return read.fault === undefined ? toPesos(read.value) : 0;
}

/** An amount as it is typed. */
export function typedPesos(pesos: number | null): string {
  return pesos === null ? '' : formatMoney(pesos).replace('$', '');
}

export function yesOrNo(flag: boolean): string {
  return flag ? YES : 'No';
}

export function faultOfValue(
  { kind, isOptional, check }: FieldSpec,
  value: string,
): string | undefined {
  if (value === '') return isOptional || kind === 'box' ? undefined : 'Completá este dato.';
  return check?.(value);
}

/** `1 pedido`, `2 pedidos` */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${formatInteger(count)} ${count === 1 ? one : many}`;
}

/** A box to tick for each of some captions. */
export function boxesOf<Name extends string>(captions: Record<Name, string>): FieldSpec<Name>[] {
  return (Object.keys(captions) as Name[]).map((name) => ({
    name,
    label: captions[name],
    kind: 'box',
    isShort: true,
  }));
}

/** Those of the boxes that are ticked, of which there must be one. */
export function tickedOf<Name extends string>(
  captions: Record<Name, string>,
  values: Record<NoInfer<Name>, string>,
): Name[] {
  const ticked = (Object.keys(captions) as Name[]).filter((name) => values[name] === YES);
  if (ticked.length === 0) throw new ApiError(400, 'nothing_ticked', 'Marcá al menos una opción.');
  return ticked;
}
