import { headerKey, readMapping } from '../../platform/imports/columns';
import type { ImportRun } from '../../platform/imports/Importer';
import { fieldNamer, type Labels } from '../../platform/imports/labels';
import type { Sheet, SheetRecord } from '../../platform/imports/Sheet';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { KUNNR_HEADERS, KUNNR_LABEL } from '../../records/importedRecords';
import { DEBT_COLUMNS } from '../debts/readDebts';
import { NAME_COLUMNS, NAME_LABELS } from './documentNames';

const NET_COLUMNS = {
  net: ['neto', 'importeneto', 'netogravado', 'gravado', 'subtotal', 'net', 'importe'],
  exempt: ['exento', 'importeexento', 'netoexento'],
} as const;

const IVA_COLUMNS = {
  tax: ['importeiva', 'montoiva', 'iva', 'iva21'],
  reducedTax: ['iva105'],
} as const;

/** A tax is named by its header. The narrower patterns come first, as a column is taken once. */
const OTHER_TAX_COLUMNS = {
  iibbCaba: ['percepcioniibbcaba', 'percepiibbcaba', 'perciibbcaba', 'iibbcaba'],
  iibb: ['percepcioniibb*', 'percepcionesiibb*', 'percepiibb*', 'perciibb*', 'iibb*'],
  ivaPerception: ['percepcioniva', 'percepcionesiva', 'percepiva', 'perciva'],
  internalTaxes: ['impuestosinternos', 'impinternos'],
  otherTaxes: ['percepciones', 'importepercepcion', 'otrostributos', 'otrosimpuestos', 'percep*'],
} as const;

/** These may be a line's total, and only the sums can tell. */
const PLAIN_TOTALS = ['importetotal', 'total'];

/** Each field goes by its name in the calls. */
export const INVOICE_COLUMNS = {
  ...NAME_COLUMNS,
  kunnr: KUNNR_HEADERS,
  orderNumbers: ['pedido', 'pedidos', 'nropedido', 'nrodepedido', 'numerodepedido', 'ordernumber'],
  partial: ['parcial'],
  returnNumber: ['devolucion', 'nrodevolucion', 'numerodedevolucion'],
  invoiceNumber: [
    ...['comprobanteasociado', 'cbteasociado', 'facturaasociada', 'facturacorregida'],
    ...['facturaoriginal', 'corrige', 'aplicaa', 'invoices'],
  ],
  issuedOn: DEBT_COLUMNS.day,
  dueOn: ['vencimientodelpago', 'vencimientopago', 'vtopago', ...DEBT_COLUMNS.due],
  cae: ['nrocae', 'caea'],
  code: ['codigo', 'codigoarticulo', 'codigoproducto', 'codigodebarras', 'ean', 'gtin', 'articulo'],
  description: ['descripcion', 'detalle', 'concepto', 'producto'],
  units: ['cantidad', 'unidades', 'cant'],
  ...NET_COLUMNS,
  ...IVA_COLUMNS,
  lot: ['lote', 'nrolote', 'partida'],
  expiresOn: ['vencimientolote', 'vencimientodellote', 'vtolote', 'vtodellote', 'caducidad'],
  lotUnits: ['cantidadlote', 'cantidaddellote', 'unidadeslote', 'unidadesdellote'],
  serials: ['series', 'serie', 'seriales', 'nroserie', 'numerodeserie', 'numerosdeserie'],
  otherTaxName: ['tributo', 'nombrepercepcion', 'tipodepercepcion', 'tipopercepcion'],
  ...OTHER_TAX_COLUMNS,
  total: [
    ...['totalcomprobante', 'totaldelcomprobante', 'totalfactura', 'totaldocumento'],
    ...PLAIN_TOTALS,
  ],
  receiptNumber: ['recibobotica', 'recibodebotica', 'reciboportal'],
  method: ['mediodepago', 'formadepago', 'medio'],
  reference: ['referencia', 'nrocheque', 'nrooperacion'],
  erpNumber: [],
  paidOn: ['fechadepago'],
  amount: [],
} as const;

export type InvoiceField = keyof typeof INVOICE_COLUMNS;
export type InvoiceRecord = SheetRecord<InvoiceField>;

export const INVOICE_LABELS: Labels<InvoiceField> = {
  ...NAME_LABELS,
  kunnr: KUNNR_LABEL,
  orderNumbers: 'Pedidos',
  partial: 'Factura parcial',
  returnNumber: 'Devolución',
  invoiceNumber: 'Comprobante asociado',
  issuedOn: 'Fecha',
  dueOn: 'Vencimiento del pago',
  cae: 'CAE',
  code: 'Código del producto',
  description: 'Descripción',
  units: 'Cantidad',
  net: 'Importe neto',
  exempt: 'Importe exento',
  tax: 'IVA',
  reducedTax: 'IVA 10,5%',
  lot: 'Lote',
  expiresOn: 'Vencimiento del lote',
  lotUnits: 'Cantidad del lote',
  serials: 'Números de serie',
  otherTaxName: 'Nombre del tributo',
  iibbCaba: 'Percepción de IIBB CABA',
  iibb: 'Percepción de IIBB',
  ivaPerception: 'Percepción de IVA',
  internalTaxes: 'Impuestos internos',
  otherTaxes: 'Otros tributos',
  total: 'Total del comprobante',
  receiptNumber: 'Recibo de Botica',
  method: 'Medio de pago',
  reference: 'Referencia del pago',
  erpNumber: 'Número del recibo en el ERP',
  paidOn: 'Fecha de pago',
  amount: 'Importe del recibo',
};

export const invoiceFieldName = fieldNamer(INVOICE_LABELS);

export const NET_FIELDS = Object.keys(NET_COLUMNS) as InvoiceField[];
export const IVA_FIELDS = Object.keys(IVA_COLUMNS) as InvoiceField[];
export const OTHER_TAX_FIELDS = Object.keys(OTHER_TAX_COLUMNS) as InvoiceField[];

export function hasPlainTotal({ headers }: Sheet<InvoiceField>): boolean {
  return PLAIN_TOTALS.includes(headerKey(headers.total ?? ''));
}

/** A lot's expiry that passed for the due day would give the pharmacy years to pay. */
export function checkDueColumn({ sheet, options }: ImportRun<InvoiceField>): void {
  const { dueOn, lot, expiresOn } = sheet.headers;
  if (!dueOn || !lot || expiresOn || headerKey(dueOn).endsWith('pago')) return;
  if (readMapping(INVOICE_COLUMNS, options.map ?? []).has('dueOn')) return;
  if (sheet.allHeaders.indexOf(dueOn) < sheet.allHeaders.indexOf(lot)) return;
  throw invalid(
    say(
      `"${dueOn}" may be the lot's expiry or the day to pay. Choose with --map "expiresOn=${dueOn}" or --map "dueOn=${dueOn}".`,
      `"${dueOn}" puede ser el vencimiento del lote o el del pago. Elegí esa columna en «${INVOICE_LABELS.expiresOn}» o en «${INVOICE_LABELS.dueOn}».`,
    ),
    'unrecognised_columns',
  );
}
