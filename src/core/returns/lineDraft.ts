/** A line of a return while it is being filled in, by hand or by scanning its boxes. */
import { ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { searchGoods, type Goods, type ReturnCartLine } from '../contract/returns';
import { fill } from '../messages';
import { printedBarcode, toGtin } from '../rules/codes';
import { formatDate } from '../rules/format';
import { REASONS, type ReturnKind, type ReturnReason } from '../rules/returns';
import type { Scan } from '../rules/scan';
import { RETURN_CARTS } from './carts';
import { returnsText as text } from './messages';

export interface LineDraft {
  goods: Goods;
  /** Of the cart's line, when it is an edit. */
  id?: string;
  quantity: string;
  reason: ReturnReason;
  lot: string;
  expiry: string;
  /** One for each box scanned: its serial, if it has one. */
  boxes: (string | undefined)[];
}

const CANDIDATES = 100;

export function draftOf(type: ReturnKind, goods: Goods | ReturnCartLine): LineDraft {
  const line = 'id' in goods ? goods : undefined;
  return {
    goods,
    id: line?.id,
    quantity: String(line?.quantity ?? 1),
    reason: line?.reason ?? REASONS[type][0],
    lot: goods.lot ?? '',
    expiry: goods.expiry ? formatDate(goods.expiry) : '',
    boxes: [],
  };
}

/** Units of an invoice's line that the cart already has, but for one of its lines. */
export function unitsInCart(type: ReturnKind, goods: Goods, exceptId?: string): number {
  return (RETURN_CARTS[type].get().data?.rowList ?? [])
    .filter(
      (line) => line.idProduct === goods.idProduct && line.invoiceNumber === goods.invoiceNumber,
    )
    .reduce((sum, line) => sum + (line.id === exceptId ? 0 : line.quantity), 0);
}

/** The first scan fills in the lot and the expiry. Each later box of that lot is one more unit. */
export function withScan(draft: LineDraft, scan: Scan): LineDraft {
  const { goods, boxes } = draft;
  const isFirst = boxes.length === 0;
  const isOtherLot = !isFirst && !!scan.lot && scan.lot.toUpperCase() !== draft.lot.toUpperCase();
  if (toGtin(goods.barcode ?? '') !== scan.gtin || isOtherLot) throw refusal(text.otherBox);
  if (scan.serial && boxes.includes(scan.serial)) throw refusal(text.sameBox);
  return {
    ...draft,
    quantity: isFirst ? draft.quantity : String((Number(draft.quantity) || 0) + 1),
    lot: scan.lot ?? draft.lot,
    expiry: scan.expiry ? formatDate(scan.expiry) : draft.expiry,
    boxes: [...boxes, scan.serial],
  };
}

/** Finds the box's invoice: the one that sent its lot, or else the newest with units left. */
export async function draftFromScan(type: ReturnKind, scan: Scan): Promise<LineDraft> {
  const pageSetting = { PageIndex: 1, PageSize: CANDIDATES };
  const wanted = { type, searchText: scan.gtin, lot: scan.lot, pageSetting };
  const { rowList } = await call(searchGoods, wanted);
  const hasRoom = (goods: Goods): boolean =>
    !goods.refusal && goods.available > unitsInCart(type, goods);
  let goods = rowList.find(hasRoom);
  if (!goods && type === 'leftovers') {
    const inCatalogue = (await call(searchGoods, { ...wanted, unbilled: true })).rowList;
    if (inCatalogue.length === 1) goods = inCatalogue[0];
  }
  const code = printedBarcode(scan.gtin);
  // A product can have several barcodes, and the rest of its boxes carry this one.
  if (goods) return withScan(draftOf(type, { ...goods, barcode: code }), scan);
  const nearest = rowList.find((row) => !row.refusal) ?? rowList[0];
  if (!nearest) throw refusal(fill(text.notInvoiced, { code }));
  const product = nearest.productDescription;
  throw refusal(
    nearest.refusal ? `${product}: ${nearest.refusal}` : fill(text.allInCart, { product }),
  );
}

function refusal(message: string): ApiError {
  return new ApiError(400, 'not_returnable', message);
}
