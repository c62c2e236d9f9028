import { DELIVERY_STATUSES } from '../rules/deliveries';
import { MAX_DOCUMENT_NUMBER } from '../rules/orderStatus';
import { download } from './download';
import { endpoint } from './endpoint';
import {
  array,
  boolean,
  list,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { listRequest } from './listFilters';

const READ = { method: 'POST', writes: false } as const;

const sentLot = object({
  lot: string,
  expiresOn: nullable(string),
  units: number,
  serials: array(string),
});

const invoicedLine = object({
  /** Empty for a delivery's line that is not yet invoiced. */
  invoiceNumber: string,
  /** Empty for what is no product, such as freight. */
  idProduct: string,
  productName: string,
  lab: string,
  barcode: nullable(string),
  /** The names of all its lots, and the first of their expiries. */
  lot: nullable(string),
  expiresOn: nullable(string),
  lots: array(sentLot),
  units: number,
  unitPrice: number,
  taxRate: number,
  net: number,
  /** With tax. */
  total: number,
});
export type InvoicedLine = Infer<typeof invoicedLine>;

const invoice = object({
  invoiceNumber: string,
  kunnr: string,
  /** Each has its numbers with commas between, and is empty for a sale made elsewhere. */
  orderNumber: string,
  deliveryNumber: string,
  issuedAt: string,
  dueOn: string,
  totalUnits: number,
  /** The taxed amount and the `exempt` one together. */
  net: number,
  exempt: number,
  tax: number,
  otherTaxes: array(object({ name: string, amount: number })),
  total: number,
  cae: nullable(string),
});
export type Invoice = Infer<typeof invoice>;

const documentType = oneOf('invoice', 'creditNote', 'debitNote');

export const invoiceDetail = object({
  ...invoice.shape,
  lines: array(invoicedLine),
  /** The credit and debit notes that correct it. */
  notes: array(object({ type: documentType, number: string, issuedAt: string, total: number })),
});
export type InvoiceDetail = Infer<typeof invoiceDetail>;

/** With a `type`, the number is that of a credit or a debit note. */
const byInvoice = object({
  invoiceNumber: text(MAX_DOCUMENT_NUMBER),
  type: optional(documentType),
});

export const searchInvoices = endpoint({
  id: 'searchInvoices',
  note: "A range may be as long as the user's `rangoMaxDiasHistorialFacturas`.",
  ...READ,
  path: 'historial-comprobantes/v1/invoicehistory/searchinvoices',
  needs: ['historial:Consultar:facturas'],
  shows: ['orders'],
  request: listRequest,
  response: list(invoice),
});

export const getInvoiceDetail = endpoint({
  id: 'getInvoiceDetail',
  ...READ,
  path: 'historial-comprobantes/v1/invoicehistory/getinvoicedetail',
  needs: ['historial:Consultar:facturas'],
  shows: ['orders'],
  request: byInvoice,
  response: invoiceDetail,
});

export const getInvoicePdf = endpoint({
  id: 'getInvoicePdf',
  ...READ,
  path: 'historial-comprobantes/v1/invoicehistory/getinvoice',
  needs: ['historial:Consultar:facturas'],
  request: byInvoice,
  response: download,
});

const delivery = object({
  deliveryNumber: string,
  kunnr: string,
  cutoffDate: string,
  center: nullable(string),
  pickUpInStore: boolean,
  status: oneOf(...DELIVERY_STATUSES),
  dispatchedAt: nullable(string),
  deliveredAt: nullable(string),
  orderNumbers: array(string),
  totalUnits: number,
  total: number,
});
export type Delivery = Infer<typeof delivery>;

/** A line's `unsent` units were confirmed, and the warehouse turned out to lack them. */
const deliveredLine = object({
  ...invoicedLine.shape,
  orderNumber: string,
  unsent: number,
  /** Of its `units`, those that the ERP has yet to invoice. */
  uninvoiced: number,
});

export type DeliveredLine = Infer<typeof deliveredLine>;

const deliveryDetail = object({
  ...delivery.shape,
  lines: array(deliveredLine),
  invoiceNumbers: array(string),
});

export const searchDeliveries = endpoint({
  id: 'searchDeliveries',
  ...READ,
  path: 'delivery/v1/deliveries',
  needs: ['historial:Consultar:repartos'],
  shows: ['orders'],
  request: listRequest,
  response: list(delivery),
});

export const getDeliveryDetail = endpoint({
  id: 'getDeliveryDetail',
  ...READ,
  path: 'delivery/v1/deliveries/details',
  needs: ['historial:Consultar:repartos'],
  shows: ['orders'],
  request: object({ deliveryNumber: text(20) }),
  response: deliveryDetail,
});

export const getDeliveriesUnderWay = endpoint({
  id: 'getDeliveriesUnderWay',
  note: 'Those that have not arrived yet, newest first.',
  ...READ,
  path: 'delivery/v1/deliveries/underway',
  needs: ['historial:Consultar:repartos'],
  shows: ['orders'],
  request: listRequest,
  response: list(delivery),
});
