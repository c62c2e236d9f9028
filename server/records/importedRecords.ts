/** What the imports of other systems' records share. */
import { toKunnr } from '../../src/core/rules/codes';
import { customerNumbers } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { defineEvent } from '../platform/events';
import type { Cell } from '../platform/files/rows';
import { readCode, required } from '../platform/imports/cells';
import { RowFault } from '../platform/imports/Tally';
import { say } from '../platform/say';

export const KUNNR_HEADERS = [
  'cliente',
  'nrocliente',
  'numerodecliente',
  'codigocliente',
  'cuenta',
];

export const KUNNR_LABEL = 'Número de cliente';

const MAX_KEY_LENGTH = 100;

export const recordsImported = defineEvent<{ kind: string; records: number }>('records.imported');

/** A reader of customer numbers, which rejects those that the gateway does not have. */
export async function kunnrReader(db: Db): Promise<(cell?: Cell) => string> {
  const known = await customerNumbers(db);
  return (cell) => {
    const written = required(readCode(cell), say('customer number', KUNNR_LABEL));
    const kunnr = toKunnr(written) ?? '';
    if (!known.has(kunnr))
      throw new RowFault(
        say(`There is no customer ${written}.`, `No existe el cliente ${written}.`),
      );
    return kunnr;
  };
}

/** A text that a record is known by. */
export function asKey(text: string, name: string): string {
  if (text.length > MAX_KEY_LENGTH)
    throw new RowFault(
      say(
        `The ${name} has over ${MAX_KEY_LENGTH} characters.`,
        `El dato de «${name}» tiene más de ${MAX_KEY_LENGTH} caracteres.`,
      ),
    );
  if (/^\d[.,]\d+E\+\d+$/i.test(text))
    throw new RowFault(
      say(
        `A spreadsheet has ruined the ${name} "${text}".`,
        `En «${name}», "${text}" perdió sus dígitos en una planilla.`,
      ),
    );
  return required(text, name);
}
