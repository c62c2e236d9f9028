import { approveOrder, reviewApproval, setLimits } from '../../src/core/contract/approvals';
import { setCartLine } from '../../src/core/contract/cart';
import { sendOrder } from '../../src/core/contract/orders';
import type { Client } from './client';
import { openTestGateway } from './gateway';

type Market = Awaited<ReturnType<typeof openTestGateway>>;

/** An owner with one branch, and a buyer at the head office with these limits, in pesos. */
export async function openChain(
  market: Market,
  limits: { orderLimit?: number; monthLimit?: number },
) {
  const owner = await market.addBuyer();
  const branch = await market.addPharmacy({ parentKunnr: owner.kunnr, name: 'Sucursal de Prueba' });
  const buyer = await market.addColleague(owner.kunnr, 'Comprador');
  await owner.call(setLimits, { id: buyer.id, orderLimit: null, monthLimit: null, ...limits });
  return { owner, buyer, branch };
}

export async function fill(buyer: Client, wanted: Record<string, number>, kunnr?: string) {
  for (const [idProduct, quantity] of Object.entries(wanted))
    await buyer.call(setCartLine, { idProduct, quantity, kunnr });
}

export async function order(buyer: Client, wanted: Record<string, number>, kunnr?: string) {
  await fill(buyer, wanted, kunnr);
  return buyer.call(sendOrder, { kunnr, acceptsApproval: true });
}

export async function approve(owner: Client, orderNumber: string, lines?: object[]) {
  const { now } = await owner.call(reviewApproval, { orderNumber, lines });
  return owner.call(approveOrder, { orderNumber, lines, version: now!.version });
}
