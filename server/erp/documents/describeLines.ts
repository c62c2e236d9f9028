import { sql } from 'drizzle-orm';
import { printedBarcode } from '../../../src/core/rules/codes';
import { productsOfCodes } from '../../catalogue/productsOfCodes';
import { products } from '../../catalogue/tables';
import { fullName } from '../../catalogue/toProductRow';
import type { SentLot } from '../../deliveries/lots';
import type { NewLine } from '../../invoices/storeInvoice';
import { finderIn } from '../../orders/findInLines';
import type { OrderLine } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { idList, only } from '../../platform/database/sql';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { groupBy } from '../../platform/sums';
import { joinLines, type CheckedDocument, type CheckedLine } from './checkDocument';

export type BilledLine = NewLine & { lots: SentLot[] };

type Description = Pick<
  NewLine,
  'productId' | 'productName' | 'lab' | 'barcode' | 'isTransfer' | 'pvp'
>;

/** A document's lines as they are stored: one for each product, named as it was ordered. */
export async function describeLines(
  tx: Db,
  document: CheckedDocument,
  ordered: readonly OrderLine[],
): Promise<BilledLine[]> {
  const productOf = await productReader(tx, document, ordered);
  const grouped = groupBy(document.lines, (line) => productOf(line) ?? line);
  const ids = [...grouped.keys()].filter((key) => typeof key === 'number');
  const described = new Map(
    [...(await fromCatalogue(tx, ids)), ...ordered].map((line) => [line.productId, line]),
  );
  return [...grouped].map(([key, same], index) => {
    const { units, net, tax, lots } = joinLines(same);
    const description = typeof key === 'number' ? described.get(key) : undefined;
    if (description && (net < 0 || tax < 0))
      throw invalid(
        say(
          `${description.productName} has a negative amount.`,
          `${description.productName} tiene un importe negativo.`,
        ),
        'bad_document',
      );
    const { productId, productName, lab, barcode, isTransfer, pvp } =
      description ?? asCharge(only(same));
    return {
      ...{ productId, productName, lab, barcode, isTransfer, pvp, units, net, tax, lots },
      position: index + 1,
      unitPrice: Math.round(net / (units || 1)),
      // Every rate of IVA is a whole or a half point.
      taxRate: net === 0 ? 0 : Math.round((200 * tax) / net) / 2,
    };
  });
}

/** An invoice's unknown code must not pass for a charge: its order's units would all become faltas. */
async function productReader(
  tx: Db,
  { type, lines }: CheckedDocument,
  ordered: readonly OrderLine[],
): Promise<(line: CheckedLine) => number | undefined> {
  const codes = lines.map(({ code }) => code);
  const inOrders = await finderIn(tx, ordered, codes);
  const inCatalogue = await productsOfCodes(tx, codes);
  return ({ code, description, lots }) => {
    const asOrdered = code ? inOrders(code) : undefined;
    const [id, other] = asOrdered ? [asOrdered] : inCatalogue(code);
    if (other)
      throw invalid(
        say(
          `Several products have the code ${code}. Use the product's id.`,
          `Hay varios productos con el código ${code}. Usá el número que el producto tiene en Botica.`,
        ),
        'ambiguous_code',
      );
    if (id || (lots.length === 0 && (description || type !== 'invoice'))) return id;
    const hint =
      lots.length === 0
        ? say(
            ' If it is a charge such as freight, give it a description.',
            ' Si es un cargo, como un flete, ponele una descripción.',
          )
        : '';
    throw invalid(
      say(
        `No product has the code ${code || description}.${hint}`,
        `Ningún producto tiene el código ${code || description}.${hint}`,
      ),
      'unknown_code',
    );
  };
}

async function fromCatalogue(tx: Db, ids: readonly number[]): Promise<Description[]> {
  const found = await tx
    .select()
    .from(products)
    .where(sql`${products.id} = any(${idList(ids)})`);
  return found.map((product) => ({
    productId: product.id,
    productName: fullName(product),
    lab: product.lab,
    barcode: product.gtin && printedBarcode(product.gtin),
    isTransfer: product.isTransfer,
    pvp: product.pvp ?? 0,
  }));
}

function asCharge({ code, description }: CheckedLine): Description {
  return {
    productId: null,
    productName: description || code,
    lab: '',
    barcode: null,
    isTransfer: false,
    pvp: 0,
  };
}
