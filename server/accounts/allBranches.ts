/** Lists that a head office may ask for with all its branches together. */
import { formatKunnr } from '../../src/core/rules/format';
import type { SheetLayout } from '../platform/documents/workbook';
import type { UserContext } from '../platform/http/route';
import type { Pharmacy } from './caller';
import { pharmaciesOf } from './pharmacies';

type Asking = Pick<UserContext<{ allBranches?: boolean }>, 'db' | 'caller' | 'input'>;

/** They follow from the user's own pharmacy, so a branch's user gets that branch alone. */
export async function pharmaciesAsked({ db, caller, input }: Asking): Promise<Pharmacy[]> {
  return input.allBranches ? pharmaciesOf(db, caller) : [caller.pharmacy];
}

export async function kunnrsAsked(context: Asking): Promise<string[]> {
  return (await pharmaciesAsked(context)).map(({ kunnr }) => kunnr);
}

/** With all the branches, each row starts with its own. A row with no kunnr is their sum. */
export async function withBranchColumns<Row extends object>(
  context: Asking,
  sheet: SheetLayout<Row>,
): Promise<SheetLayout<Row>> {
  if (!context.input.allBranches) return sheet;
  const names = new Map((await pharmaciesAsked(context)).map(({ kunnr, name }) => [kunnr, name]));
  const kunnrOf = (row: Row): string => ('kunnr' in row ? String(row.kunnr) : '');
  return {
    ...sheet,
    columns: [
      { header: 'Sucursal', value: (row) => names.get(kunnrOf(row)) ?? 'Todas' },
      { header: 'N.º de cliente', value: (row) => formatKunnr(kunnrOf(row)) },
      ...sheet.columns,
    ],
  };
}
