import { and, eq, inArray, or, sql, type SQL } from 'drizzle-orm';
import type { Download } from '../../../src/core/contract/download';
import type { InputOf } from '../../../src/core/contract/endpoint';
import {
  getInvoiceDetail,
  getInvoicePdf,
  searchInvoices,
  type Invoice,
  type InvoiceDetail,
} from '../../../src/core/contract/invoiceHistory';
import type { ListFilters } from '../../../src/core/contract/listFilters';
import { toCentavos, toPesos } from '../../../src/core/rules/money';
import { kunnrsAsked } from '../../accounts/allBranches';
import { isTheirs } from '../../accounts/pharmacies';
import { settingsOf } from '../../accounts/userSettings';
import { findInvoice } from '../../invoices/findInvoice';
import { fiscalPdf } from '../../invoices/fiscalPdf';
import { LOT_NAMES, LOTS_OF_LINE } from '../../invoices/lineFacts';
import { invoiceLines, invoiceOrders, invoices, type StoredInvoice } from '../../invoices/tables';
import { orders } from '../../orders/tables';
import type { Db } from '../../platform/database/Database';
import { only, pageWindow } from '../../platform/database/sql';
import type { Gateway } from '../../platform/Gateway';
import { heavy, route, type Route, type UserContext } from '../../platform/http/route';
import { checkRange, inOrder } from '../../platform/listFilters';
import type { List } from '../../platform/lists';
import { notFound } from '../../platform/Refusal';
import { sumOf } from '../../platform/sums';
import { dayAt } from '../../platform/time';
import { branchListRoutes } from '../branchListRoutes';
import { lotFields, TOTAL_COLUMNS, withinOrNamed } from './common';
import { invoicePdf } from './invoicePdf';
import { lineMatches } from './lineSearch';

export const invoiceHistoryRoutes: Route[] = [
  ...branchListRoutes(searchInvoices, findInvoices, {
    name: 'Facturas',
    columns: [
      { header: 'Factura', value: (invoice) => invoice.invoiceNumber },
      { header: 'Fecha', kind: 'moment', value: (invoice) => invoice.issuedAt },
      { header: 'Vencimiento', kind: 'day', value: (invoice) => invoice.dueOn },
      { header: 'Pedido', value: (invoice) => invoice.orderNumber },
      { header: 'Reparto', value: (invoice) => invoice.deliveryNumber },
      { header: 'Neto', kind: 'money', value: (invoice) => invoice.net },
      { header: 'IVA', kind: 'money', value: (invoice) => invoice.tax },
      ...TOTAL_COLUMNS,
      { header: 'Exento', kind: 'money', value: (invoice) => invoice.exempt },
      {
        header: 'Otros tributos',
        kind: 'money',
        value: ({ otherTaxes }) => toPesos(sumOf(otherTaxes, ({ amount }) => toCentavos(amount))),
      },
      { header: 'CAE', value: (invoice) => invoice.cae },
    ],
  }),
  route(getInvoiceDetail, async (context) => detailOf(context.db, await findNamed(context))),
  heavy(route(getInvoicePdf, async (context) => pdfOf(context.gateway, await findNamed(context)))),
];

export async function pdfOf(gateway: Gateway, invoice: StoredInvoice): Promise<Download> {
  const { db } = gateway;
  return (
    (await fiscalPdf(db, eq(invoices.id, invoice.id))) ??
    invoicePdf(gateway, invoice, await detailOf(db, invoice))
  );
}

/** Each is a text of numbers with commas between. */
const ORDER_NUMBERS = numbersOf(sql`id`);
const DELIVERY_NUMBERS = numbersOf(sql`delivery_id`);
const WITH_NUMBERS = {
  invoice: invoices,
  orderNumber: ORDER_NUMBERS,
  deliveryNumber: DELIVERY_NUMBERS,
};

function numbersOf(ofOrder: SQL): SQL<string> {
  return sql`(select coalesce(string_agg(distinct billed.${ofOrder}::text, ', '), '')
    from ${invoiceOrders} as covered join ${orders} as billed on billed.id = covered.order_id
    where covered.invoice_id = invoices.id)`;
}

async function hasMatchingLine(context: UserContext<ListFilters>): Promise<SQL | undefined> {
  const { productId, productName, barcode } = invoiceLines;
  const codes = [invoices.number, ORDER_NUMBERS, DELIVERY_NUMBERS, barcode, LOT_NAMES];
  const words = await lineMatches(context, { productId, productName, codes });
  return (
    words &&
    sql`exists (select from ${invoiceLines} where ${invoiceLines.invoiceId} = ${invoices.id} and ${words} offset 0)`
  );
}

async function findInvoices(context: UserContext<ListFilters>): Promise<List<Invoice>> {
  const { db, caller, input, now } = context;
  checkRange(
    { from: input.from, to: input.to ?? dayAt(now) },
    settingsOf(caller.user).rangoMaxDiasHistorialFacturas,
  );
  const isOwn = inArray(invoices.kunnr, await kunnrsAsked(context));
  const named = input.searchText ? await findInvoice(db, isOwn, input.searchText) : undefined;
  const matches = and(
    isOwn,
    eq(invoices.type, 'invoice'),
    withinOrNamed(invoices.issuedAt, input, invoices.id, named?.id),
    or(await hasMatchingLine(context), named && eq(invoices.id, named.id)),
  );
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select(WITH_NUMBERS)
    .from(invoices)
    .where(matches)
    .orderBy(...inOrder(input.order, invoices.issuedAt, invoices.id))
    .limit(limit)
    .offset(offset);
  return { rowList: rows.map(toInvoice), totalRows: await db.$count(invoices, matches) };
}

async function findNamed({
  db,
  caller,
  input,
}: UserContext<InputOf<typeof getInvoiceDetail>>): Promise<StoredInvoice> {
  const invoice = await findInvoice(
    db,
    isTheirs(invoices.kunnr, caller),
    input.invoiceNumber,
    input.type,
  );
  if (!invoice) throw notFound('No encontramos esa factura.');
  return invoice;
}

export async function detailOf(db: Db, { id, number }: StoredInvoice): Promise<InvoiceDetail> {
  const head = only(await db.select(WITH_NUMBERS).from(invoices).where(eq(invoices.id, id)));
  const notes = await db
    .select()
    .from(invoices)
    .where(eq(invoices.correctsId, id))
    .orderBy(invoices.id);
  const rows = await db
    .select({ line: invoiceLines, lots: LOTS_OF_LINE })
    .from(invoiceLines)
    .where(eq(invoiceLines.invoiceId, id))
    .orderBy(invoiceLines.position);
  return {
    ...toInvoice(head),
    notes: notes.map((note) => ({
      ...note,
      issuedAt: note.issuedAt.toISOString(),
      total: toPesos(note.total),
    })),
    lines: rows.map(({ line, lots }) => ({
      ...line,
      ...lotFields(lots),
      invoiceNumber: number,
      idProduct: String(line.productId ?? ''),
      unitPrice: toPesos(line.unitPrice),
      net: toPesos(line.net),
      total: toPesos(line.net + line.tax),
    })),
  };
}

function toInvoice({
  invoice,
  ...numbers
}: {
  invoice: StoredInvoice;
  orderNumber: string;
  deliveryNumber: string;
}): Invoice {
  return {
    ...invoice,
    ...numbers,
    invoiceNumber: invoice.number,
    issuedAt: invoice.issuedAt.toISOString(),
    net: toPesos(invoice.net),
    exempt: toPesos(invoice.exempt),
    tax: toPesos(invoice.tax),
    otherTaxes: invoice.otherTaxes.map(({ name, amount }) => ({ name, amount: toPesos(amount) })),
    total: toPesos(invoice.total),
  };
}
