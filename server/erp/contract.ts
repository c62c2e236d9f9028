import {
  array,
  boolean,
  nullable,
  number,
  object,
  string,
  type Infer,
} from '../../src/core/contract/fields';

const erpLine = object({
  position: number,
  idProduct: string,
  barcode: nullable(string),
  /** The product's other codes by scheme, such as the ERP's own. */
  codes: array(object({ scheme: string, code: string })),
  productName: string,
  lab: string,
  isTransfer: boolean,
  ordered: number,
  confirmed: number,
  reason: nullable(string),
  unitPrice: number,
  taxRate: number,
  net: number,
  tax: number,
});

/** An order as the export and the webhook give it. Money is in pesos. */
export const erpOrder = object({
  orderNumber: string,
  kunnr: string,
  pharmacyName: string,
  username: string,
  partner: nullable(string),
  typeOrder: number,
  pickUpInStore: boolean,
  createdAt: string,
  cutoffAt: nullable(string),
  total: number,
  lines: array(erpLine),
});
export type ErpOrder = Infer<typeof erpOrder>;
