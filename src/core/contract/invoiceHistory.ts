import { DELIVERY_STATUSES } from '../rules/deliveries';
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
  string,
  text,
  type Infer,
} from './fields';
import { listRequest } from './listFilters';

const READ = { method: 'POST', writes: false } as const;

const invoicedLine = object({
  invoiceNumber: string,
  idProduct: string,
  productName: string,
  lab: string,
  barcode: nullable(string),
  lot: nullable(string),
  expiresOn: nullable(string),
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
  orderNumber: string,
  deliveryNumber: string,
  issuedAt: string,
  dueOn: string,
  totalUnits: number,
  net: number,
  tax: number,
  total: number,
});
export type Invoice = Infer<typeof invoice>;

const invoiceDetail = object({ ...invoice.shape, lines: array(invoicedLine) });
export type InvoiceDetail = Infer<typeof invoiceDetail>;

const byInvoice = object({ invoiceNumber: text(20) });

/** A range may be as long as the user's `rangoMaxDiasHistorialFacturas`. */
export const searchInvoices = endpoint({
  ...READ,
  path: 'historial-comprobantes/v1/invoicehistory/searchinvoices',
  needs: ['historial:Consultar:facturas'],
  request: listRequest,
  response: list(invoice),
});

export const getInvoiceDetail = endpoint({
  ...READ,
  path: 'historial-comprobantes/v1/invoicehistory/getinvoicedetail',
  needs: ['historial:Consultar:facturas'],
  request: byInvoice,
  response: invoiceDetail,
});

export const getInvoicePdf = endpoint({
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

const deliveryDetail = object({ ...delivery.shape, lines: array(invoicedLine) });

export const searchDeliveries = endpoint({
  ...READ,
  path: 'delivery/v1/deliveries',
  needs: ['historial:Consultar:repartos'],
  request: listRequest,
  response: list(delivery),
});

export const getDeliveryDetail = endpoint({
  ...READ,
  path: 'delivery/v1/deliveries/details',
  needs: ['historial:Consultar:repartos'],
  request: object({ deliveryNumber: text(20) }),
  response: deliveryDetail,
});

/** Those that have not arrived yet, newest first. */
export const getDeliveriesUnderWay = endpoint({
  ...READ,
  path: 'delivery/v1/deliveries/underway',
  needs: ['historial:Consultar:repartos'],
  request: listRequest,
  response: list(delivery),
});
