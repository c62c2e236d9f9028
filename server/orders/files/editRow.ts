import { eq } from 'drizzle-orm';
import type { DraftRow, RowEdit } from '../../../src/core/contract/orderFiles';
import { toGtin } from '../../../src/core/rules/codes';
import { NO_PRODUCT_CODE } from '../../../src/core/rules/orderFile';
import { findProductId } from '../../catalogue/findProduct';
import { linkCode } from '../../catalogue/marks/links';
import type { Db } from '../../platform/database/Database';
import { only } from '../../platform/database/sql';
import { conflict, notFound } from '../../platform/Refusal';
import { lockDraft, viewerOf } from './drafts';
import { groupByProduct, reviewLines } from './reviewLines';
import { orderFiles, type DraftLine } from './tables';

export const DRAFT_GONE = 'Este archivo ya se pidió, o lo reemplazó otro.';

/** Changes a line's product, its quantity or both, and answers with the line as it then stands. */
export function editRow(db: Db, userId: string, edit: RowEdit, now: Date): Promise<DraftRow> {
  return db.transaction(async (tx) => {
    const draft = await lockDraft(tx, userId);
    if (!draft || draft.id !== (edit.draftId ?? draft.id)) throw conflict(DRAFT_GONE, 'draft_gone');
    const { lines, rules } = draft;
    const line = lines.find((one) => one.line === edit.id);
    if (!line) throw notFound(`El archivo no tiene una línea ${edit.id}.`);

    const productId = await chosenProduct(tx, line, edit);
    if (productId) moveTo(productId, line, lines);
    if (productId && edit.remember && line.code)
      await linkCode(tx, draft.kunnr, line.code, productId);
    if (edit.restore) Object.assign(line, { typed: undefined, isAbsorbed: false });
    if (edit.quantity !== undefined) setQuantity(edit.quantity, line, lines);
    await tx.update(orderFiles).set({ lines }).where(eq(orderFiles.id, draft.id));

    const related = lines.filter((one) => one === line || groupOf(line, [one]).length > 0);
    const rows = await reviewLines(tx, await viewerOf(tx, draft, now), { lines: related, rules });
    return only(rows.filter((row) => row.line === edit.id));
  });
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

/** A product's first line stands for all of them on screen, so its repeats go where it goes. */
function moveTo(productId: number, line: DraftLine, lines: readonly DraftLine[]): void {
  for (const one of [line, ...repeatsOf(line, lines)]) one.productIds = [productId];
}

function setQuantity(quantity: number, line: DraftLine, lines: readonly DraftLine[]): void {
  for (const repeat of repeatsOf(line, lines)) {
    Object.assign(repeat, quantity === 0 ? { typed: 0 } : { isAbsorbed: true });
  }
  Object.assign(line, { typed: quantity, isAbsorbed: false });
}

function repeatsOf(line: DraftLine, lines: readonly DraftLine[]): DraftLine[] {
  const [first, ...repeats] = groupOf(line, lines);
  return first === line ? repeats : [];
}

function groupOf({ productIds: [id = 0] }: DraftLine, lines: readonly DraftLine[]): DraftLine[] {
  return groupByProduct(lines).get(id) ?? [];
}
