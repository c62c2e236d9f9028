import { eq } from 'drizzle-orm';
import type { DraftRow, RowEdit } from '../../src/core/contract/orderFiles';
import { toGtin } from '../../src/core/rules/codes';
import { NO_PRODUCT_CODE } from '../../src/core/rules/orderFile';
import type { Pharmacy } from '../accounts/caller';
import { findProductId } from '../catalogue/findProduct';
import { linkKey } from '../catalogue/marks/linkKey';
import { checkUnused, linkCode } from '../catalogue/marks/links';
import { productRows } from '../catalogue/productRows';
import type { Viewer } from '../catalogue/Viewer';
import type { Db } from '../platform/database/Database';
import { only } from '../platform/database/sql';
import { notFound } from '../platform/Refusal';
import { unclearIfInName } from './compareNames';
import { groupByProduct, productIdOf, wantedBy } from './draftLines';
import { lockDraft, viewerOf } from './drafts';
import { nameKey, rememberName } from './names/choices';
import { unclearIfSize } from './names/unclearIfSize';
import { reviewLines } from './reviewLines';
import { orderFiles, type DraftLine } from './tables';

/** Changes a line's product, its quantity or both, and answers with the line as it then stands. */
export function editRow(db: Db, userId: string, edit: RowEdit, now: Date): Promise<DraftRow> {
  return db.transaction(async (tx) => {
    const draft = await lockDraft(tx, userId, edit.draftId);
    const uploader = await viewerOf(tx, draft, now);
    const { lines, rules } = draft;
    const line = lines.find((one) => one.line === edit.id);
    if (!line) throw notFound(`El archivo no tiene una línea ${edit.id}.`);

    delete line.isSkipped;
    // Another branch's lines are another order, and are never added to this one's.
    const sameOrder = lines.filter((one) => one.kunnr === line.kunnr);
    await changeProduct(tx, uploader, line, lines, edit);
    if (edit.restore) restore(line);
    if (edit.lineQuantity !== undefined) setQuantity(line, edit.lineQuantity);
    else if (edit.quantity !== undefined) setTotal(line, sameOrder, edit.quantity);
    await tx.update(orderFiles).set({ lines }).where(eq(orderFiles.id, draft.id));

    const id = productIdOf(line);
    const viewer = line.kunnr ? await viewerOf(tx, { kunnr: line.kunnr }, now) : uploader;
    const related = sameOrder.filter((one) => one === line || (id && productIdOf(one) === id));
    const rows = await reviewLines(tx, viewer, { lines: related, rules });
    return only(rows.filter((row) => row.line === edit.id));
  });
}

async function changeProduct(
  tx: Db,
  viewer: Viewer,
  line: DraftLine,
  lines: readonly DraftLine[],
  edit: RowEdit,
): Promise<void> {
  const productId = await chosenProduct(tx, line, edit);
  if (!productId) return;
  if (edit.remember) await remember(tx, viewer.pharmacy, line, productId, edit);
  const { productName } = only(await productRows(tx, viewer, [productId]));
  const isRemembered = (edit.remember && !!line.named) || undefined;
  const changed = lines.filter((one) => one === line || (edit.remember && isRepeat(one, line)));
  for (const one of changed) {
    const chosen = { productIds: [productId], isUnconfirmed: undefined, isRemembered };
    Object.assign(one, unclearIfSize(unclearIfInName(one, productName), [productName]), chosen);
  }
}

/** For the pharmacy that the file was uploaded for, whose branches have its choices too. */
async function remember(
  tx: Db,
  pharmacy: Pharmacy,
  { code, named, kunnr = pharmacy.kunnr }: DraftLine,
  productId: number,
  { ifUnused }: RowEdit,
): Promise<void> {
  if (named) {
    // The line's own branch may have made another choice, which would win over its head's.
    for (const owner of new Set([pharmacy.kunnr, kunnr]))
      await rememberName(tx, owner, named.name, productId);
  } else if (code) {
    if (ifUnused) await checkUnused(tx, pharmacy, code, productId);
    await linkCode(tx, pharmacy.kunnr, code, productId);
  }
}

/** A repeat that has a product keeps it, unless that is the very choice for the name being changed. */
function isRepeat(one: DraftLine, line: DraftLine): boolean {
  const id = productIdOf(one);
  if (!line.named) return !!line.code && !id && linkKey(one.code ?? '') === linkKey(line.code);
  const isSameName = !!one.named && nameKey(one.named.name) === nameKey(line.named.name);
  return isSameName && (!id || id === productIdOf(line));
}

async function chosenProduct(
  tx: Db,
  line: DraftLine,
  { ddsCode, barCode }: RowEdit,
): Promise<number | undefined> {
  if (ddsCode && ddsCode !== NO_PRODUCT_CODE) return findProductId(tx, ddsCode);
  // A client may send the line's own barcode back with every edit.
  const isNew = barCode && (toGtin(barCode) ?? barCode) !== line.code;
  return isNew ? findProductId(tx, barCode) : undefined;
}

function restore(line: DraftLine): void {
  Object.assign(line, { typed: line.typed || undefined, isRemoved: false, isAbsorbed: false });
}

function setQuantity(line: DraftLine, quantity: number): void {
  restore(line);
  Object.assign(line, quantity === 0 ? { isRemoved: true } : { typed: quantity });
}

/**
 * Clients of release 1.0.108 show a repeated code's total in its first line, and send a new total.
 * The first line takes the difference, and only repeats that no longer fit are removed.
 */
function setTotal(line: DraftLine, lines: readonly DraftLine[], total: number): void {
  const [first, ...others] = groupByProduct(lines).get(productIdOf(line) ?? 0) ?? [];
  const repeats = first === line && total > 0 ? others.filter((one) => one.code === line.code) : [];
  let left = total;
  for (const repeat of repeats) {
    const wanted = wantedBy(repeat) ?? 0;
    if (wanted < left) left -= wanted;
    else setQuantity(repeat, 0);
  }
  setQuantity(line, left);
}
