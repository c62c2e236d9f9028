/** A made-up ERP for the demo index's buttons. It knows Botica only through the operator's calls. */

import type { App } from '../../server/app';
import type { Billing } from '../../server/orders/tables';
import { groupBy, sumOf } from '../../server/platform/sums';
import { addDays, dayAt } from '../../server/platform/time';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import { setBilling } from '../../src/core/contract/operator/billing';
import { moveDelivery } from '../../src/core/contract/operator/deliveries';
import { sendDocument, type GivenDocument } from '../../src/core/contract/operator/documents';
import { listOrders, showOrder, type StaffOrder } from '../../src/core/contract/operator/orders';
import { startRecall } from '../../src/core/contract/operator/recalls';
import { listAllReturns } from '../../src/core/contract/operator/returns';
import { percentOf, toCentavos, toPesos } from '../../src/core/rules/money';
import { callGateway } from './callGateway';

export const ERP_ACTIONS: [string, (app: App) => Promise<string>][] = [
  ['bill-erp', (app) => setMode(app, 'erp')],
  ['bill-self', (app) => setMode(app, 'self')],
  ['ship-short', shipShort],
  ['invoice', issueDocuments],
  ['recall', recallLastLot],
];

const PERCEPTION_RATE = 1.5;
const DAYS_TO_EXPIRY = 540;

/** The lot that the recall button withdraws. */
let lastShipped: { code: string; lot: string; productName: string } | undefined;

async function setMode(app: App, mode: Billing): Promise<string> {
  await callGateway(app, setBilling, { mode });
  return `Los pedidos que cierren desde ahora los factura ${mode === 'erp' ? 'el ERP' : 'Botica'}.`;
}

async function ordersIn(app: App, status: 'closed' | 'uninvoiced'): Promise<StaffOrder[]> {
  const { rowList } = await callGateway(app, listOrders, { status });
  const found: StaffOrder[] = [];
  for (const { orderNumber, totalUnits } of rowList) {
    if (totalUnits > 0) found.push(await callGateway(app, showOrder, { orderNumber }));
  }
  return found;
}

/** Each delivery's largest line leaves a unit short, and in two lots. */
async function shipShort(app: App): Promise<string> {
  const unshipped = (await ordersIn(app, 'closed')).filter(
    (order) => order.billing === 'self' || order.awaitsInvoice,
  );
  const byDelivery = groupBy(unshipped, (order) => order.deliveryNumber ?? '');
  if (byDelivery.size === 0)
    return 'No hay repartos para despachar con faltas. Confirmá un pedido y ejecutá el cierre.';
  const expiresOn = addDays(dayAt(app.gateway.now()), DAYS_TO_EXPIRY);
  for (const [deliveryNumber, carried] of byDelivery) {
    const lines = carried.flatMap((order) => order.lines);
    const { idProduct: code, productName } = lines.reduce((most, line) =>
      line.confirmed > most.confirmed ? line : most,
    );
    const units = sumOf(lines, (line) => (line.idProduct === code ? line.confirmed : 0)) - 1;
    const lots = [Math.ceil(units / 2), Math.floor(units / 2)]
      .map((share, at) => ({
        code,
        lot: `DEMO${deliveryNumber}${'AB'[at]}`,
        expiresOn,
        units: share,
      }))
      .filter((lot) => lot.units > 0);
    await callGateway(app, moveDelivery, {
      deliveryNumber,
      status: 'dispatched',
      lines: [{ code, units }],
      lots,
    });
    if (lots[0]) lastShipped = { ...lots[0], productName };
  }
  return `Repartos despachados con una unidad de menos: ${byDelivery.size}.`;
}

async function recallLastLot(app: App): Promise<string> {
  if (!lastShipped)
    return 'No hay un lote para retirar. Despachá con una falta un pedido de varias unidades.';
  const { code, lot, productName } = lastShipped;
  const reason = 'Retiro de prueba, inventado para la demo.';
  const { recipients } = await callGateway(app, startRecall, { code, lot, reason });
  return `Se retiró el lote ${lot} de ${productName}. Farmacias avisadas: ${recipients.length}.`;
}

async function issueDocuments(app: App): Promise<string> {
  const documents = [
    ...(await ordersIn(app, 'uninvoiced')).map(invoiceOf),
    ...(await creditNotes(app)),
  ];
  if (documents.length === 0)
    return 'No hay nada que facturar. Hacé que facture el ERP, confirmá un pedido y ejecutá el cierre.';
  const issuedOn = dayAt(app.gateway.now());
  for (const document of documents) await callGateway(app, sendDocument, { ...document, issuedOn });
  return `Comprobantes emitidos: ${documents.map(({ number }) => number).join(', ')}.`;
}

function invoiceOf({ orderNumber, kunnr, lines }: StaffOrder): Omit<GivenDocument, 'issuedOn'> {
  const sent = lines
    .map(({ idProduct, confirmed, unsent, unitPrice, taxRate }) => {
      const units = confirmed - unsent;
      const net = toCentavos(unitPrice) * units;
      return { code: idProduct, units, net, tax: percentOf(net, taxRate) };
    })
    .filter(({ units }) => units > 0);
  const perception = percentOf(
    sumOf(sent, ({ net }) => net),
    PERCEPTION_RATE,
  );
  return {
    type: 'invoice',
    number: fiscalNumber(orderNumber),
    kunnr,
    orderNumbers: [orderNumber],
    cae: orderNumber.padStart(14, '0'),
    lines: sent.map((line) => ({ ...line, net: toPesos(line.net), tax: toPesos(line.tax) })),
    otherTaxes: [{ name: 'Percepción IIBB', amount: toPesos(perception) }],
    total: toPesos(sumOf(sent, ({ net, tax }) => net + tax) + perception),
  };
}

/** For the approved returns that wait for one. */
async function creditNotes(app: App): Promise<Omit<GivenDocument, 'issuedOn'>[]> {
  const { rowList } = await callGateway(app, listAllReturns, {
    pageSetting: { PageIndex: 1, PageSize: MAX_PAGE_SIZE },
  });
  return rowList.flatMap(({ orderNumber: returnNumber, kunnr, credit, creditNoteNumber }) => {
    if (!credit || creditNoteNumber) return [];
    const lines = [{ description: `Devolución ${returnNumber}`, units: 1, net: credit, tax: 0 }];
    return {
      type: 'creditNote',
      number: fiscalNumber(returnNumber),
      kunnr,
      returnNumber,
      lines,
      total: credit,
    };
  });
}

function fiscalNumber(serial: string): string {
  return `A 0001-${serial.padStart(8, '0')}`;
}
