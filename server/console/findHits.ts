/** The console's one search box. Each kind is looked up by an index, or among the customers. */
import { and, desc, eq, inArray, isNull, sql, type SQL } from 'drizzle-orm';
import type { Hit } from '../../src/core/contract/operator/console';
import { toKunnr } from '../../src/core/rules/codes';
import { formatKunnr } from '../../src/core/rules/format';
import { nameDocument } from '../../src/core/rules/ledgerNames';
import { parseScan } from '../../src/core/rules/scan';
import type { Right } from '../../src/core/rules/staff';
import { withinReach } from '../accounts/staff/reach';
import { pharmacies } from '../accounts/tables';
import { findListedProducts } from '../catalogue/editing/listedProduct';
import { products } from '../catalogue/tables';
import { fullName } from '../catalogue/toProductRow';
import { deliveries, sentLots } from '../deliveries/tables';
import { invoices, SERIAL_OF_NUMBER } from '../invoices/tables';
import { orders } from '../orders/tables';
import { formatCentavos } from '../platform/formatCentavos';
import { holds } from '../platform/http/operator';
import type { OperatorContext } from '../platform/http/route';
import { toId } from '../platform/listFilters';
import { returns } from '../returns/tables';
import { isCustomerNamed } from './customerPage';

type Search = OperatorContext<{ searchText: string }>;
type Finder = (context: Search, text: string) => Promise<Hit[]>;

const SHOWN = 6;

const FINDERS: [Finder, ...Right[]][] = [
  [orderHits, 'orders.read'],
  [deliveryHits, 'orders.read'],
  [returnHits, 'returns.read'],
  [customerHits, 'customers.read'],
  [invoiceHits, 'billing.read'],
  [lotHits, 'returns.recall', 'returns.decide'],
  [productHits, 'catalogue.read'],
];

export async function findHits(context: Search): Promise<Hit[]> {
  const text = context.input.searchText.trim().replace(/^(#|n\.?\s?[º°])\s*/i, '');
  const hits: Hit[] = [];
  for (const [find, ...rights] of FINDERS) {
    if (text && holds(context.operator, ...rights)) hits.push(...(await find(context, text)));
  }
  return hits;
}

function orderHits(context: Search, text: string): Promise<Hit[]> {
  return numbered(context, text, { kind: 'order', title: 'Pedido', table: orders });
}

function deliveryHits(context: Search, text: string): Promise<Hit[]> {
  return numbered(context, text, { kind: 'delivery', title: 'Reparto', table: deliveries });
}

function returnHits(context: Search, text: string): Promise<Hit[]> {
  return numbered(context, text, {
    kind: 'return',
    title: 'Devolución',
    table: returns,
    only: isNull(returns.deletedAt),
  });
}

interface Numbered extends Pick<Hit, 'kind' | 'title'> {
  table: typeof orders | typeof deliveries | typeof returns;
  only?: SQL;
}

async function numbered(
  { db, operator }: Search,
  text: string,
  { kind, title, table, only }: Numbered,
): Promise<Hit[]> {
  const id = toId(text.replaceAll('.', ''));
  if (!id) return [];
  const rows = await db
    .select({ detail: pharmacies.name })
    .from(table)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, table.kunnr))
    .where(and(eq(table.id, id), only, withinReach(operator, table.kunnr)));
  return rows.map(({ detail }) => ({ kind, id: String(id), title: `${title} N.º ${id}`, detail }));
}

async function customerHits({ db, operator }: Search, text: string): Promise<Hit[]> {
  const rows = await db
    .select()
    .from(pharmacies)
    .where(and(isCustomerNamed(text), withinReach(operator, pharmacies.kunnr)))
    .orderBy(desc(eq(pharmacies.kunnr, toKunnr(text) ?? '')), pharmacies.name)
    .limit(SHOWN);
  return rows.map(({ kunnr, name, address }) => ({
    kind: 'customer',
    id: kunnr,
    title: name,
    detail: [formatKunnr(kunnr), address].filter(Boolean).join(' · '),
  }));
}

/** By its whole number, or by its last digits. */
async function invoiceHits({ db, operator }: Search, text: string): Promise<Hit[]> {
  const serial = /^[a-z\s-]{0,14}(?:\d+[\s-]+)?0*([1-9]\d*)$/i.exec(text)?.[1];
  if (!serial) return [];
  const rows = await db
    .select({ invoice: invoices, name: pharmacies.name })
    .from(invoices)
    .innerJoin(pharmacies, eq(pharmacies.kunnr, invoices.kunnr))
    .where(and(sql`${SERIAL_OF_NUMBER} = ${serial}`, withinReach(operator, invoices.kunnr)))
    .orderBy(desc(sql`upper(${invoices.number}) = upper(${text})`), desc(invoices.id))
    .limit(SHOWN);
  return rows.map(({ invoice: { id, type, number, total }, name }) => ({
    kind: 'invoice',
    id: String(id),
    title: nameDocument({ kind: type, documentNumber: number }),
    detail: `${name} · ${formatCentavos(total)}`,
  }));
}

async function lotHits({ db }: Search, text: string): Promise<Hit[]> {
  const sent = db
    .select({ id: sentLots.productId })
    .from(sentLots)
    .where(sql`upper(${sentLots.lot}) = upper(${text})`);
  const rows = await db.select().from(products).where(inArray(products.id, sent)).limit(SHOWN);
  return rows.map((product) => ({
    kind: 'lot',
    id: String(product.id),
    title: text.toUpperCase(),
    detail: fullName(product),
  }));
}

async function productHits({ db, now }: Search, text: string): Promise<Hit[]> {
  const scan = parseScan(text);
  const { rowList } = await findListedProducts(
    db,
    'gtin' in scan ? scan.gtin : text,
    { PageSize: SHOWN },
    now,
  );
  return rowList.map((product) => ({
    kind: 'product',
    id: product.idProduct,
    title: fullName(product),
    detail: product.lab,
  }));
}
