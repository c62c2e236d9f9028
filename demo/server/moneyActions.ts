/** The demo index's buttons for the sandbox bank and for returns. */
import type { App } from '../../server/app';
import { bankOf } from '../../server/payments/bank/bankOf';
import { IS_PENDING } from '../../server/payments/payable';
import { debins } from '../../server/payments/tables';
import { invalid } from '../../server/platform/Refusal';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import {
  approveReturn,
  listAllReturns,
  rejectReturn,
} from '../../src/core/contract/operator/returns';
import { answerDebin } from './answerDebin';
import { callGateway } from './callGateway';

export const MONEY_ACTIONS: [string, (app: App) => Promise<string>][] = [
  ['accept-debins', (app) => answerAll(app, 'credited')],
  ['reject-debins', (app) => answerAll(app, 'rejected')],
  ['approve-returns', (app) => decideAll(app, true)],
  ['reject-returns', (app) => decideAll(app, false)],
];

async function answerAll({ gateway }: App, answer: 'credited' | 'rejected'): Promise<string> {
  if (bankOf(gateway)?.kind !== 'sandbox') throw invalid('Esta demo no usa el banco de prueba.');
  const pending = await gateway.db.select().from(debins).where(IS_PENDING).orderBy(debins.id);
  if (pending.length === 0) return 'No hay DEBIN pendientes. Pedí uno en Pagos y probá de nuevo.';
  for (const debin of pending) await answerDebin(gateway, debin, answer);
  return `DEBIN ${answer === 'credited' ? 'aceptados' : 'rechazados'}: ${pending.length}.`;
}

async function decideAll(app: App, approves: boolean): Promise<string> {
  const pageSetting = { PageIndex: 1, PageSize: MAX_PAGE_SIZE };
  const { rowList } = await callGateway(app, listAllReturns, { status: 'pending', pageSetting });
  if (rowList.length === 0) return 'No hay devoluciones pendientes. Enviá una y probá de nuevo.';
  const note = 'La mercadería no llegó en condiciones.';
  for (const { orderNumber } of rowList) {
    await (approves
      ? callGateway(app, approveReturn, { orderNumber })
      : callGateway(app, rejectReturn, { orderNumber, note }));
  }
  return `Devoluciones ${approves ? 'aprobadas' : 'rechazadas'}: ${rowList.length}.`;
}
