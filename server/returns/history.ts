import { and, desc, eq, getTableColumns, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { PageSetting } from '../../src/core/contract/fields';
import type {
  HistoryFilters,
  PastReturn,
  ReturnDetail,
  ReturnLine,
} from '../../src/core/contract/returns';
import { toKunnr } from '../../src/core/rules/codes';
import { toPesos } from '../../src/core/rules/money';
import { creditFor, RETURN_CODES, type ReturnKind } from '../../src/core/rules/returns';
import { kunnrsAsked } from '../accounts/allBranches';
import { isTheirs, pharmaciesOf } from '../accounts/pharmacies';
import { pharmacies } from '../accounts/tables';
import { invoices } from '../invoices/tables';
import type { Db } from '../platform/database/Database';
import { only, pageWindow } from '../platform/database/sql';
import type { UserContext } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import type { List } from '../platform/lists';
import { forbidden, notFound } from '../platform/Refusal';
import { say } from '../platform/say';
import { companyName } from '../platform/settings';
import { returnLines, returns } from './tables';

export type StoredReturn = typeof returns.$inferSelect;
export type StoredLine = typeof returnLines.$inferSelect & { invoiceNumber: string | null };

/** Selects a `StoredLine`. */
export const STORED_LINE = {
  ...getTableColumns(returnLines),
  invoiceNumber: sql<
    string | null
  >`(select billed.number from ${invoices} as billed where billed.id = return_lines.invoice_id)`,
};

export function auartOf(type: ReturnKind, line: { invoiceId: number | null }): string {
  return type === 'leftovers' && line.invoiceId === null ? '' : RETURN_CODES[type];
}

/** Without a kunnr, every pharmacy's. */
export function matchReturns(kunnr: string | undefined, filters: HistoryFilters): SQL | undefined {
  const { type, status } = filters;
  const orderNumber = filters.orderNumber?.trim();
  return and(
    isNull(returns.deletedAt),
    kunnr ? eq(returns.kunnr, kunnr) : undefined,
    type && type !== 'historic' ? eq(returns.type, type) : undefined,
    status && eq(returns.status, status),
    orderNumber ? eq(returns.id, toId(orderNumber)) : undefined,
  );
}

export async function matchOwnReturns(
  context: UserContext<HistoryFilters>,
): Promise<SQL | undefined> {
  const { db, caller, input } = context;
  if (input.allBranches)
    return and(inArray(returns.kunnr, await kunnrsAsked(context)), matchReturns(undefined, input));
  const idClient = input.historicalReturn?.idClient;
  if (!idClient || idClient === '0') return matchReturns(caller.pharmacy.kunnr, input);
  const own = await pharmaciesOf(db, caller);
  const branch = own.find(({ kunnr }) => kunnr === toKunnr(idClient));
  if (!branch) throw forbidden('Esa cuenta no es la tuya ni una de tus sucursales.');
  return matchReturns(branch.kunnr, input);
}

export async function listReturns(
  db: Db,
  matches: SQL | undefined,
  page?: PageSetting,
): Promise<List<PastReturn>> {
  const { limit, offset } = pageWindow(page);
  const newestFirst = db.select().from(returns).where(matches).orderBy(desc(returns.id));
  const rows = await newestFirst.limit(limit).offset(offset);
  return { rowList: rows.map(toPastReturn), totalRows: await db.$count(returns, matches) };
}

/** One of this pharmacy's or, for the operator, anyone's. */
export async function findReturn(
  db: Db,
  orderNumber: string,
  kunnr?: string,
): Promise<StoredReturn> {
  const isIt = and(eq(returns.id, toId(orderNumber)), matchReturns(kunnr, {}));
  const [found] = await db.select().from(returns).where(isIt);
  if (found) return found;
  throw notFound(
    kunnr
      ? 'No encontramos esa solicitud.'
      : say(
          `There is no return ${orderNumber}.`,
          `No existe la devolución N.º ${orderNumber}, o la farmacia la eliminó.`,
        ),
  );
}

/** One of the user's pharmacy or of its branches, whichever the call is about. */
export async function findTheirReturn({
  db,
  caller,
  input,
}: UserContext<{ orderNumber: string }>): Promise<StoredReturn> {
  const isIt = and(eq(returns.id, toId(input.orderNumber)), isTheirs(returns.kunnr, caller));
  const [found] = await db.select({ kunnr: returns.kunnr }).from(returns).where(isIt);
  return findReturn(db, input.orderNumber, found?.kunnr ?? caller.pharmacy.kunnr);
}

export function returnLinesOf(db: Db, returnId: number): Promise<StoredLine[]> {
  const isOwn = eq(returnLines.returnId, returnId);
  return db.select(STORED_LINE).from(returnLines).where(isOwn).orderBy(returnLines.position);
}

export async function readDetail(db: Db, stored: StoredReturn): Promise<ReturnDetail> {
  const pharmacy = only(
    await db.select().from(pharmacies).where(eq(pharmacies.kunnr, stored.kunnr)),
  );
  return {
    ...toPastReturn(stored),
    companyName: await companyName.read(db),
    pharmacyName: pharmacy.name,
    address: pharmacy.address,
    lines: (await returnLinesOf(db, stored.id)).map((line) => toReturnLine(stored.type, line)),
  };
}

export function toPastReturn(stored: StoredReturn): PastReturn {
  const { kunnr, type, status, remittanceNumber, totalUnits, creditNoteNumber, note } = stored;
  return {
    ...{ kunnr, type, status, remittanceNumber, totalUnits, creditNoteNumber, note },
    orderNumber: String(stored.id),
    ...(stored.recallId !== null && { recallNumber: String(stored.recallId) }),
    auartReturn: RETURN_CODES[type],
    createdAt: stored.createdAt.toISOString(),
    expectedCredit: toPesos(stored.expectedCredit),
    credit: stored.credit === null ? null : toPesos(stored.credit),
  };
}

/** In centavos: of the approved units, or of all while there is no decision. */
export function creditOfLine({
  approved,
  quantity,
  billedUnits,
  billedTotal,
}: Omit<StoredLine, 'invoiceNumber'>): number {
  return creditFor(approved ?? quantity, { units: billedUnits, total: billedTotal });
}

/** In centavos: of all the units that were asked for. */
export function askedCreditOf({
  quantity,
  billedUnits,
  billedTotal,
}: Pick<StoredLine, 'quantity' | 'billedUnits' | 'billedTotal'>): number {
  return creditFor(quantity, { units: billedUnits, total: billedTotal });
}

export function toReturnLine(type: ReturnKind, line: StoredLine): ReturnLine {
  const { position, lab, barcode, quantity, approved, reason, lot } = line;
  return {
    ...{ position, lab, barcode, quantity, approved, reason, lot },
    idProduct: String(line.productId),
    productDescription: line.productName,
    invoiceNumber: line.invoiceNumber,
    auartReturn: auartOf(type, line),
    ...(line.awaitedOrderId !== null && { awaitsInvoice: true }),
    expiry: line.expiresOn,
    credit: toPesos(creditOfLine(line)),
  };
}
