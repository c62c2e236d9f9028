import { and, desc, eq, type SQL } from 'drizzle-orm';
import type { InputOf } from '../../src/core/contract/endpoint';
import type { ReturnCart, setReturnLine } from '../../src/core/contract/returns';
import { toPesos } from '../../src/core/rules/money';
import { MAX_QUANTITY } from '../../src/core/rules/quantity';
import { creditFor, type ReturnKind } from '../../src/core/rules/returns';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Db } from '../platform/database/Database';
import { conflict, invalid } from '../platform/Refusal';
import { digest } from '../platform/secrets';
import { sumOf } from '../platform/sums';
import { checkLength, checkLine, readLine } from './lines';
import { describePolicy, lineRefusal, policyFor } from './policy';
import { toGoods } from './searchGoods';
import { sourcesOf, type Line } from './sources';
import { returnCartLines } from './tables';

export interface CartKey {
  kunnr: string;
  type: ReturnKind;
  now: Date;
}

type StoredLine = typeof returnCartLines.$inferSelect;
type Edit = InputOf<typeof setReturnLine>;

const CHANGED = 'La devolución cambió mientras la revisabas. Mirala de nuevo antes de confirmar.';

function isInCart({ kunnr, type }: CartKey): SQL | undefined {
  return and(eq(returnCartLines.kunnr, kunnr), eq(returnCartLines.type, type));
}

/** Newest first. */
function storedLines(db: Db, cart: CartKey): Promise<StoredLine[]> {
  return db.select().from(returnCartLines).where(isInCart(cart)).orderBy(desc(returnCartLines.id));
}

/** The lines' ids are in it, and are never used again. */
function versionOf(lines: readonly StoredLine[]): string {
  return digest(JSON.stringify(lines));
}

/** Each line is judged afresh, as time passes and colleagues send requests. */
export async function readReturnCart(db: Db, cart: CartKey): Promise<ReturnCart> {
  const { kunnr, type, now } = cart;
  const policy = await policyFor(db, type, now);
  const lines = await storedLines(db, cart);
  const sourceOf = await sourcesOf(db, kunnr, lines);
  let credit = 0;
  const rowList = lines.flatMap((line) => {
    const source = sourceOf(line);
    if (!source) return [];
    const lineCredit = type === 'leftovers' ? 0 : creditFor(line.quantity, source);
    credit += lineCredit;
    return {
      ...toGoods(policy, source),
      id: String(line.id),
      quantity: line.quantity,
      reason: line.reason,
      lot: line.lot,
      expiry: line.expiresOn,
      credit: toPesos(lineCredit),
      refusal: lineRefusal(policy, source, line, lines) ?? null,
    };
  });
  return {
    type,
    rowList,
    totalRows: rowList.length,
    totalUnits: sumOf(lines, (line) => line.quantity),
    credit: toPesos(credit),
    version: versionOf(lines),
    policy: describePolicy(policy),
  };
}

export async function editCart(db: Db, cart: CartKey, edit: Edit): Promise<void> {
  const { kunnr, type, now } = cart;
  const line = await readLine(db, cart, edit);
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, kunnr);
    const lines = await storedLines(tx, cart);
    const old = lineToEdit(lines, line, edit.id);
    if (edit.add) line.quantity += old?.quantity ?? 0;
    if (line.quantity > MAX_QUANTITY)
      throw invalid(`Un renglón admite hasta ${MAX_QUANTITY} unidades.`);
    const isOld = eq(returnCartLines.id, old?.id ?? 0);
    if (line.quantity === 0) {
      await tx.delete(returnCartLines).where(isOld);
    } else {
      const all = [...lines.filter((other) => other !== old), line];
      const sourceOf = await sourcesOf(tx, kunnr, [line]);
      checkLength(all);
      checkLine(await policyFor(tx, type, now), sourceOf(line), line, all);
      if (old) await tx.update(returnCartLines).set(line).where(isOld);
      else await tx.insert(returnCartLines).values({ ...line, kunnr, type });
    }
  });
}

function lineToEdit(lines: readonly StoredLine[], line: Line, id?: string): StoredLine | undefined {
  if (id === undefined) {
    const fields = ['invoiceId', 'productId', 'lot', 'expiresOn', 'reason'] as const;
    return lines.find((other) => fields.every((field) => other[field] === line[field]));
  }
  const named = lines.find((other) => String(other.id) === id);
  if (named || line.quantity === 0) return named;
  throw conflict('Ese producto ya no está en la devolución.', 'cart_changed');
}

/** Empties a locked pharmacy's cart and gives its lines, if it is still at the version that the user saw. */
export async function takeCart(tx: Db, cart: CartKey, seenVersion?: string): Promise<Line[]> {
  const lines = await storedLines(tx, cart);
  if (lines.length > 0 && seenVersion !== undefined && seenVersion !== versionOf(lines)) {
    throw conflict(CHANGED, 'cart_changed');
  }
  await tx.delete(returnCartLines).where(isInCart(cart));
  return lines.reverse();
}

export function emptyReturnCart(db: Db, cart: CartKey, seenVersion?: string): Promise<ReturnCart> {
  return db.transaction(async (tx) => {
    await lockPharmacy(tx, cart.kunnr);
    await takeCart(tx, cart, seenVersion);
    return readReturnCart(tx, cart);
  });
}
