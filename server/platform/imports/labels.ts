/** What the console calls an import's fields and options. */
import { say } from '../say';

export type Labels<Field extends string> = Record<Field, string>;

export const OPTION_LABELS = {
  scheme: 'Tipo de código',
  date: 'Fecha de los precios',
  asOf: 'Cifras al',
  asOfChange: 'Último cambio exportado',
  full: 'Lista completa',
  codesOnly: 'Solo códigos y descripciones',
  wait: 'Esperar a su fecha',
};

/** Returns a function that names a field in a message: by its label to staff, or else in English. */
export function fieldNamer<Field extends string>(
  labels: Labels<Field>,
): (field: Field, english?: string) => string {
  return (field, english = field) => say(english, labels[field]);
}

export function chooseColumn(...labels: readonly string[]): string {
  return `Elegí la columna de ${labels.map((label) => `«${label}»`).join(' o de ')}`;
}
