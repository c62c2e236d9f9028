/** Sorts a batch of rows into new products and changes to existing ones. It writes nothing. */
import type { Db } from '../../platform/database/Database';
import { say } from '../../platform/say';
import type { NewProduct } from '../addProducts';
import { searchEntry } from '../search/searchEntry';
import { matchDrafts, type Match } from './matchDrafts';
import type { Planning } from './Planning';
import { findNeighbours, planPrice, type Neighbours } from './planPrice';
import type { PriceList } from './priceLists';
import { codeDifferences, fieldDifferences } from './productChanges';
import { changedCodes, codesAfter } from './productCodes';
import { TEXTS, type ProductDraft, type ProductFields } from './readProducts';
import { changedFields, type Batch, type Change } from './Staging';

export async function planBatch(
  db: Db,
  planning: Planning,
  drafts: readonly ProductDraft[],
): Promise<Batch> {
  const matches = await matchDrafts(db, planning, drafts);
  const hasPrices = drafts.some(({ fields }) => fields.pvp !== undefined);
  const ids = hasPrices ? [...matches.values()].flat().map(({ product }) => product.id) : [];
  const history = await findNeighbours(db, ids, planning.calendar.day);
  const batch: Required<Batch> = { added: [], changes: [], prices: [] };
  for (const draft of drafts) {
    const [match, another] = matches.get(draft.key.code) ?? [];
    const earlierRow = match && planning.rowOf.get(match.product.id);
    const reject = (reason: string): void => planning.tally.reject(draft.row, reason);
    if (another)
      reject(
        say(
          `Several products have the code ${draft.key.code}.`,
          `Hay varios productos con el código ${draft.key.code}.`,
        ),
      );
    else if (earlierRow)
      reject(
        say(
          `Row ${earlierRow} is about the same product.`,
          `La fila ${earlierRow} es del mismo producto.`,
        ),
      );
    else if (match)
      planExisting(batch, planning, draft, { ...match, ...history.get(match.product.id) });
    else if (draft.fields.isRetired) skipWithdrawn(planning, draft);
    else if (draft.fields.name) batch.added.push(toNewProduct(planning, draft, draft.fields.name));
    else
      reject(
        say(
          `No product has the code ${draft.key.code}, and a new one needs a name.`,
          `Ningún producto tiene el código ${draft.key.code}, y uno nuevo necesita un nombre.`,
        ),
      );
  }
  return batch;
}

function skipWithdrawn({ tally, changes }: Planning, draft: ProductDraft): void {
  draft.figure = undefined;
  changes.count('unchanged');
  tally.warnOnce(
    draft.row,
    say(
      'The product is discontinued and was never loaded, so it is left out',
      'El producto está discontinuado y nunca se cargó, así que no se agrega',
    ),
  );
}

function toNewProduct(planning: Planning, draft: ProductDraft, name: string): NewProduct {
  const pricedOn = draft.fields.pvp ? planning.calendar.day : null;
  const { figure } = draft;
  const stock = figure?.centre ? 0 : figure?.units;
  const product = { ...draft.fields, id: ++planning.lastId, name, pricedOn, stock };
  if (figure) planning.plannedRows.set(draft.row, { id: product.id });
  planning.changes.count('added');
  addToList(planning.list, product.id, draft.fields);
  if (product.pvp) planning.guard.noteFirstPrice(product.id, product.pvp);
  return { product, codes: codesAfter([], draft) };
}

function planExisting(
  batch: Required<Batch>,
  planning: Planning,
  draft: ProductDraft,
  match: Match & Neighbours,
): void {
  const change = planChange(batch, planning, draft, match);
  batch.changes.push(change);
  const { changes, plannedRows } = planning;
  const { id, fields, codes } = change;
  if (fields.isRetired && hasStock(match.product)) {
    planning.tally.warnOnce(
      draft.row,
      say(
        'The product is retired, and its stock can no longer be ordered',
        'El producto queda discontinuado, y su stock ya no se puede pedir',
      ),
    );
  }
  const planned = plannedRows.get(draft.row);
  if (codes || Object.keys(fields).some((field) => field !== 'pricedOn')) {
    changes.count('changed');
    changes.show(draft.row, id, () => [
      ...fieldDifferences(match.product, fields),
      ...codeDifferences(match.codes, codes),
    ]);
    if (planned) planned.isCounted = true;
  } else if (!planned || planned.isOlder) {
    // A product with a stock figure is counted once that has been compared too.
    changes.count('unchanged');
  }
}

function hasStock({ stock, centreStock }: Match['product']): boolean {
  return [stock ?? 0, ...Object.values(centreStock ?? {})].some((units) => units > 0);
}

function planChange(
  batch: Required<Batch>,
  { calendar, list, guard, tally, rowOf, plannedRows }: Planning,
  draft: ProductDraft,
  match: Match & Neighbours,
): Change {
  const { product } = match;
  const { pvp } = draft.fields;
  rowOf.set(product.id, draft.row);
  if (draft.figure) plannedRows.set(draft.row, { id: product.id });
  if (pvp === undefined) return toChange(match, draft, draft.fields);
  const { isOlder, pricedOn, prices } = planPrice(calendar, product, pvp, match);
  if (!isOlder && !guard.admits(draft.row, product, pvp, match))
    return toChange(match, draft, { ...draft.fields, pvp: product.pvp });
  addToList(list, product.id, draft.fields);
  batch.prices.push(...prices);
  if (prices.length > 0) tally.storesMore = true;
  if (!isOlder) return toChange(match, draft, { ...draft.fields, pricedOn });
  plannedRows.set(draft.row, { id: product.id, isOlder });
  tally.warnOnce(
    draft.row,
    say(
      'The product has a later price, so this is kept as history',
      'El producto tiene un precio posterior, así que este queda solo en el historial',
    ),
  );
  // It may still be the first to give the product its code.
  const codes = match.isJoined ? [...match.codes, draft.key] : undefined;
  return { id: product.id, fields: changedFields(product, { pricedOn }), codes };
}

function addToList(list: PriceList, id: number, { pvp }: ProductFields): void {
  if (pvp !== undefined) (pvp === null ? list.unpriced : list.priced).push(id);
}

function toChange({ product, codes }: Match, draft: ProductDraft, given: ProductFields): Change {
  const fields = changedFields(product, given);
  const isReworded = 'isRetired' in fields || TEXTS.some((field) => field in fields);
  const entry = isReworded ? searchEntry({ ...product, ...fields }) : undefined;
  return { id: product.id, fields, entry, codes: changedCodes(codes, draft) };
}
