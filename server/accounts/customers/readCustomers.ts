import { readCuit } from '../../../src/core/rules/bankCodes';
import { gtinCheckDigit, toKunnr } from '../../../src/core/rules/codes';
import { formatKunnr } from '../../../src/core/rules/format';
import type { Cell } from '../../platform/files/rows';
import { amountColumn } from '../../platform/imports/amountColumn';
import {
  readCode,
  readPercentage,
  readText,
  readYesNo,
  required,
} from '../../platform/imports/cells';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { RowFault, type Tally } from '../../platform/imports/Tally';
import { say } from '../../platform/say';
import type { Pharmacy } from '../caller';
import { centreWith, type Centre } from './centreImporter';
import {
  readCentreId,
  readCutoffs,
  readWeekdays,
  SCHEDULE_COLUMNS,
  SCHEDULE_LABELS,
} from './readCentre';
import { readPaymentDays } from './readPaymentDays';
import { withChanges, readOptional } from './storeRows';

export const CUSTOMER_COLUMNS = {
  kunnr: [
    'kunnr',
    'nrocliente',
    'numerodecliente',
    'codigocliente',
    'cliente',
    'customer',
    'cuenta',
  ],
  name: ['nombre', 'razonsocial', 'farmacia'],
  parent: ['casacentral', 'sucursalde', 'matriz', 'parentkunnr', 'branchof'],
  credit: ['limitedecredito', 'limitecredito', 'credito', 'creditlimit'],
  paymentDays: [
    'plazodepago',
    'plazopago',
    'diasdepago',
    'diaspago',
    'plazo',
    'diasdeplazo',
    'condiciondepago',
    'condicionpago',
    'condicionesdepago',
    'paymentterms',
  ],
  discount: ['descuento', 'bonificacion'],
  group: ['grupo', 'grupodeclientes', 'grupocliente'],
  gln: ['bbbnr'],
  cuit: [],
  address: ['domicilio', 'direccion'],
  centre: ['centro', 'center'],
  centreName: ['nombrecentro', 'nombredelcentro', 'centername'],
  ...SCHEDULE_COLUMNS,
  disabled: ['inhabilitada', 'inhabilitado', 'bloqueada', 'bloqueado'],
} as const;

export type CustomerField = keyof typeof CUSTOMER_COLUMNS;

export const CUSTOMER_LABELS: Labels<CustomerField> = {
  kunnr: 'Número de cliente',
  name: 'Nombre',
  parent: 'Casa central',
  credit: 'Límite de crédito',
  paymentDays: 'Plazo de pago',
  discount: 'Descuento',
  group: 'Grupo',
  gln: 'GLN',
  cuit: 'CUIT',
  address: 'Domicilio',
  centre: 'Centro',
  centreName: 'Nombre del centro',
  ...SCHEDULE_LABELS,
  disabled: 'Inhabilitada',
};
const fieldName = fieldNamer(CUSTOMER_LABELS);

export interface CustomerRow {
  row: number;
  pharmacy: Pharmacy;
  /** What this row says of its centre. */
  centreChanges: Partial<Centre>;
}

const BLANK: Omit<Pharmacy, 'kunnr'> = {
  name: '',
  parentKunnr: null,
  centreId: null,
  address: null,
  cuit: null,
  gln: null,
  discountPercentage: 0,
  customerGroup: null,
  creditLimit: 0,
  disabled: false,
  paymentDays: null,
  overdueDays: null,
  isOverdueExempt: false,
  areKeysOff: false,
};

/** Each row that is valid by itself, as the pharmacy that it makes of the stored one. */
export async function readCustomers(
  sheet: Sheet<CustomerField>,
  stored: ReadonlyMap<string, Pharmacy>,
  tally: Tally,
): Promise<CustomerRow[]> {
  const readCredit = await amountColumn(sheet, 'credit');
  const rowOf = new Map<string, number>();
  return tally.acceptAll(sheet.records, ({ row, cells }) => {
    const name = fieldName('kunnr', 'customer number');
    const kunnr = required(readKunnr(cells.kunnr, name), name);
    if (rowOf.has(kunnr))
      throw new RowFault(
        say(
          `${kunnr} is also in row ${rowOf.get(kunnr)}.`,
          `El cliente ${formatKunnr(kunnr)} también está en la fila ${rowOf.get(kunnr)}.`,
        ),
      );
    const creditLimit = readCredit(cells.credit)?.centavos;
    if (creditLimit && creditLimit < 0)
      throw new RowFault(
        say('The credit cannot be negative.', 'El límite de crédito no puede ser negativo.'),
      );
    const changes = { ...readChanges(cells), creditLimit };
    const pharmacy = withChanges(stored.get(kunnr) ?? { ...BLANK, kunnr }, changes);
    // An ERP may write a head office as its own parent.
    if (pharmacy.parentKunnr === kunnr) pharmacy.parentKunnr = null;
    if (!pharmacy.name)
      throw new RowFault(
        say(
          `${kunnr} is new, so it needs a name.`,
          `El cliente ${formatKunnr(kunnr)} es nuevo, así que necesita un nombre.`,
        ),
      );
    const centreChanges = readCentreChanges(cells, pharmacy);
    rowOf.set(kunnr, row);
    return { row, pharmacy, centreChanges };
  });
}

function readCentreChanges(
  cells: SheetRecord<CustomerField>['cells'],
  { centreId }: Pharmacy,
): Partial<Centre> {
  const changes = {
    name: readText(cells.centreName) || undefined,
    cutoffTimes: readCutoffs(cells.cutoffs),
    weekdays: readWeekdays(cells.weekdays),
  };
  if (centreId || !Object.values(changes).some(Boolean)) return changes;
  throw new RowFault(
    say(
      'Cut-offs belong to a centre: name one in a "centre" column.',
      `Los horarios de cierre son de un centro: indicá cuál en la columna de «${CUSTOMER_LABELS.centre}».`,
    ),
  );
}

function readChanges(cells: SheetRecord<CustomerField>['cells']): Partial<Pharmacy> {
  const ifColumn = <Value>(
    cell: Cell | undefined,
    read: (cell: Cell) => Value,
  ): Value | undefined => (cell === undefined ? undefined : read(cell));
  return {
    name: readText(cells.name) || undefined,
    parentKunnr: ifColumn(cells.parent, (cell) => readKunnr(cell, fieldName('parent'))),
    centreId: ifColumn(cells.centre, readCentreId),
    address: readOptional(cells.address),
    customerGroup: readOptional(cells.group),
    cuit: ifColumn(cells.cuit, readTaxId),
    gln: ifColumn(cells.gln, readGln),
    discountPercentage: readPercentage(cells.discount, fieldName('discount')) ?? undefined,
    paymentDays: readPaymentDays(cells.paymentDays, fieldName('paymentDays', 'payment term')),
    disabled: readText(cells.disabled)
      ? readYesNo(cells.disabled, fieldName('disabled'))
      : undefined,
  };
}

export function readKunnr(cell: Cell | undefined, name: string): string | null {
  // A column of numbers may be exported as `2001.0`.
  const code = readCode(cell).replace(/(?<=\d)\.0$/, '');
  // An ERP writes 0 for "no parent".
  if (/^0*$/.test(code)) return null;
  const kunnr = toKunnr(code);
  if (kunnr) return kunnr;
  throw new RowFault(
    say(
      `The ${name} "${code}" is not a number of up to 10 digits.`,
      `En «${name}», "${code}" no es un número de hasta 10 dígitos.`,
    ),
  );
}

function readGln(cell: Cell): string | null {
  const gln = readCode(cell);
  const isValid = /^\d{13}$/.test(gln) && gtinCheckDigit(gln.slice(0, -1)) === Number(gln.at(-1));
  if (isValid || gln === '') return gln || null;
  throw new RowFault(
    say(
      `The GLN "${gln}" is not 13 digits with a right check digit.`,
      `El GLN "${gln}" no tiene 13 dígitos con el verificador correcto.`,
    ),
  );
}

function readTaxId(cell: Cell): string | null {
  const code = readCode(cell);
  if (code === '') return null;
  const cuit = readCuit(code);
  if (cuit.fault === undefined) return cuit.value;
  throw new RowFault(
    say(
      `The CUIT "${code}" is not 11 digits with a right check digit.`,
      `El CUIT "${code}" no tiene 11 dígitos con el verificador correcto.`,
    ),
  );
}

/** The centres that the rows change. A row that contradicts an earlier one is rejected. */
export function settleCentres(
  rows: readonly CustomerRow[],
  stored: ReadonlyMap<string, Centre>,
  tally: Tally,
): { rows: CustomerRow[]; centres: Centre[] } {
  const said = new Map<string, Partial<Centre>>();
  const agreeing = acceptedRows(rows, tally, ({ pharmacy: { centreId }, centreChanges }) => {
    if (!centreId) return;
    const earlier = said.get(centreId) ?? {};
    const together = withChanges(earlier, centreChanges);
    if (JSON.stringify(withChanges(together, earlier)) !== JSON.stringify(together)) {
      throw new RowFault(
        say(
          `An earlier row gives the centre ${centreId} another name or schedule.`,
          `Una fila anterior le da al centro ${centreId} otro nombre u otros horarios.`,
        ),
      );
    }
    said.set(centreId, together);
  });
  const centres = new Map<string, Centre>();
  const placed = acceptedRows(agreeing, tally, ({ pharmacy: { centreId: id } }) => {
    if (id) centres.set(id, centreWith(stored.get(id), id, said.get(id) ?? {}));
  });
  return { rows: placed, centres: [...centres.values()] };
}

/** The rows for which `check` throws no `RowFault`. */
export function acceptedRows(
  rows: readonly CustomerRow[],
  tally: Tally,
  check: (row: CustomerRow) => void,
): CustomerRow[] {
  return rows.filter(
    (row) => tally.accept([{ row: row.row, cells: {} }], () => check(row)).length > 0,
  );
}
