import type { OrderResult } from '../../src/core/contract/orders';
import type { Product } from '../../src/core/contract/product';
import { toProductId } from '../../src/core/rules/codes';
import type { Pharmacy, User } from '../accounts/caller';
import { nextCutoffs } from '../accounts/cutoffs';
import { lockPharmacy } from '../accounts/pharmacies';
import type { Viewer } from '../catalogue/Viewer';
import { lockStock, SoldMeanwhile } from '../catalogue/stock';
import type { StockedProduct } from '../catalogue/toProductRow';
import { nameOverdue, type Overdue } from '../ledger/overdue';
import { overdueNoticeOf, standingOf, type Standing } from '../ledger/standing';
import { currentActor, isPharmacy } from '../platform/actor';
import type { Db } from '../platform/database/Database';
import { inOneTrip } from '../platform/database/inOneTrip';
import { formatCentavos } from '../platform/formatCentavos';
import type { Caller } from '../platform/http/route';
import { conflict, forbidden, invalid, Refusal } from '../platform/Refusal';
import { say } from '../platform/say';
import { lockSpending, spenderOf, whyApproval, type Spender } from './limits';
import { findByKey, readOrderResult, toOrderResult } from './orderResult';
import { totalsOfLines } from './OrderState';
import { supplyLine, type SuppliedLine } from './supplyLine';
import type { Order } from './tables';
import { awaitApproval, openOrder, type OrderHead } from './transition';

export interface OrderRequest {
  kunnr: string;
  /** One of the pharmacy's users, or its program's key, or else who takes the order for it at the distributor. */
  user?: Pick<User, 'id' | 'representative'>;
  keyId?: string;
  takenBy?: Order['takenBy'];
  /** Whose limits hold. The distributor's staff have none. */
  spender?: Spender;
  /** Past a limit, the order may wait for approval. */
  acceptsApproval?: boolean;
  partnerKey: string | null;
  idempotencyKey?: string;
  pickUpInStore: boolean;
  note?: string;
  vales?: readonly { idProduct: string; number: string }[];
  now: Date;
}

/** Where an order's lines come from. Each step runs in the order's transaction. */
export interface OrderSource {
  typeOrder: number;
  /** A buyer agreed to these lines on screen, and would take an order of nothing for a success. */
  isReviewed?: boolean;
  /** Priced rows, with the wanted quantity as `cartUnits`. Throws if they are stale or none. */
  lines(tx: Db, viewer: Viewer): Promise<StockedProduct[]>;
  /** Ties the lines to their order, so that they cannot be ordered again. It may be awaiting approval. */
  consume?(tx: Db, order: Pick<Order, 'id' | 'status'>): Promise<unknown>;
}

const CALL_US = 'Por favor contacte a su Ejecutivo de Cuentas.';

type Supply = (
  tx: Db,
  pharmacy: Pharmacy,
  wanted: readonly StockedProduct[],
) => Promise<SuppliedLine[]>;

/**
 * One transaction over stock and credit. The same key gives the same order, however often sent.
 * Other pharmacies wait only while its stock is taken, which is its last step. If one of them has
 * taken the units meanwhile, it starts again with the products locked.
 */
export function placeOrder(
  db: Db,
  request: OrderRequest,
  source: OrderSource,
): Promise<OrderResult> {
  const attempt = (supply: Supply): Promise<OrderResult> =>
    db.transaction((tx) => placeWith(tx, request, source, supply));
  return attempt(supplyAsRead).catch((error: unknown) => {
    if (error instanceof SoldMeanwhile) return attempt(supplyLocked);
    throw error;
  });
}

async function placeWith(
  tx: Db,
  request: OrderRequest,
  source: OrderSource,
  supply: Supply,
): Promise<OrderResult> {
  const { kunnr, idempotencyKey, now } = request;
  const pharmacy = await lockPharmacy(tx, kunnr);
  const [earlier, credit] = await inOneTrip([
    idempotencyKey && findByKey(tx, kunnr, idempotencyKey),
    standingOf(tx, pharmacy, now),
  ]);
  if (earlier) return earlier;
  checkMayOrder(request, credit);
  const viewer = { pharmacy, now };
  const wanted = await source.lines(tx, viewer);
  const [cutoff] = await nextCutoffs(tx, pharmacy.centreId, now);
  const spent = request.spender ? await lockSpending(tx, request.spender, now) : 0;
  const lines = withVales(await supply(tx, pharmacy, wanted), request.vales);
  if (source.isReviewed) checkSomethingIsSupplied(lines);
  const { total } = totalsOfLines(lines);
  const cause = request.spender && whyApproval(request.spender, spent, total);
  if (cause) checkAcceptsApproval(request, cause);
  else checkCredit(total, credit);

  const head = {
    ...headOf(request),
    typeOrder: source.typeOrder,
    centreId: pharmacy.centreId,
    cutoffAt: cutoff?.at,
  };
  const { order } = await (cause
    ? awaitApproval(tx, head, lines, cause)
    : openOrder(tx, head, lines));
  await source.consume?.(tx, order);
  return cause ? readOrderResult(tx, order) : toOrderResult(order, lines);
}

/** Who places an order through a pharmacy's own call. */
export function placedBy(
  caller: Caller,
): Pick<OrderRequest, 'kunnr' | 'user' | 'keyId' | 'spender' | 'partnerKey'> {
  const { pharmacy, user, key, partnerKey } = caller;
  return {
    kunnr: pharmacy.kunnr,
    partnerKey,
    spender: spenderOf(caller),
    ...(key ? { keyId: key.id } : { user }),
  };
}

const supplyAsRead: Supply = async (_, pharmacy, wanted) =>
  wanted.map((line) => supplyLine(line, line.stock, pharmacy));

/** Locks the products, and gives what each wanted line gets of them. */
export async function supplyLocked(
  tx: Db,
  pharmacy: Pharmacy,
  wanted: readonly Product[],
): Promise<SuppliedLine[]> {
  const stock = await lockStock(
    tx,
    pharmacy.centreId,
    wanted.map(({ id }) => Number(id)),
  );
  return wanted.map((line) => supplyLine(line, stock.get(Number(line.id)) ?? 0, pharmacy));
}

function headOf(request: OrderRequest): Omit<OrderHead, 'typeOrder'> {
  const { kunnr, idempotencyKey, partnerKey, pickUpInStore, keyId, takenBy, user, note, now } =
    request;
  return {
    ...{ kunnr, idempotencyKey, partnerKey, pickUpInStore, keyId, takenBy },
    userId: user?.id,
    note: note?.trim() || null,
    createdAt: now,
  };
}

/** A client that does not know of approvals would announce a waiting order as placed. */
function checkAcceptsApproval({ acceptsApproval, keyId }: OrderRequest, cause: string): void {
  if (acceptsApproval) return;
  const remedy = keyId
    ? 'Para que quede esperando, envialo con "acceptsApproval": true.'
    : 'Confirmalo de nuevo para enviarlo a aprobación; si no ves esa opción, hacelo desde el portal de la droguería.';
  throw conflict(
    `El pedido no se hizo: necesita la aprobación de un titular. ${cause} ${remedy}`,
    'needs_approval',
  );
}

function checkMayOrder({ user }: OrderRequest, credit: Standing): void {
  if (user?.representative) {
    throw forbidden('Un ingreso de representante no puede confirmar pedidos.', 'representative');
  }
  const refusal = creditRefusal(credit, 0);
  if (refusal) throw refusal;
}

export function checkSomethingIsSupplied(lines: readonly SuppliedLine[]): void {
  if (lines.some((line) => line.confirmed > 0)) return;
  throw conflict(
    'No podemos entregar ninguno de estos productos. El pedido no se hizo.',
    'nothing_to_supply',
  );
}

export function checkCredit(total: number, { free }: Pick<Standing, 'free'>): void {
  const refusal = creditRefusal({ free, status: '' }, total);
  if (refusal) throw refusal;
}

/** Why an account cannot order so much. A pharmacy is told whom to call, and staff are not. */
export function creditRefusal(
  { status, free, overdue }: Pick<Standing, 'status' | 'free' | 'overdue'>,
  total: number,
): Refusal | undefined {
  const refuse = (code: string, toPharmacy: string, toStaff: string): Refusal =>
    forbidden(isPharmacy(currentActor()) ? `${toPharmacy} ${CALL_US}` : toStaff, code);
  if (status === 'T')
    return refuse(
      'account_disabled',
      'Su cuenta se encuentra inhabilitada.',
      say('The customer is disabled.', 'El cliente está bloqueado.'),
    );
  if (status === 'E')
    return refuse(
      'credit_exceeded',
      overdueNoticeOf({ overdue, free }) ?? 'El crédito de su cuenta se encuentra excedido.',
      overdue
        ? describeOverdue(overdue, free < 0)
        : say("The customer's credit is exceeded.", 'El cliente tiene el crédito excedido.'),
    );
  if (total <= free) return undefined;
  const [needed, available] = [total, free].map(formatCentavos);
  return refuse(
    'not_enough_credit',
    `El pedido (${needed}) supera tu crédito disponible (${available}).`,
    say(
      `The order (${needed}) is above the customer's free credit (${available}).`,
      `El pedido (${needed}) supera el crédito disponible del cliente (${available}).`,
    ),
  );
}

function describeOverdue({ days, amount }: Overdue, isExceeded: boolean): string {
  const owed = formatCentavos(amount);
  return say(
    `The customer has ${owed} overdue by more than ${days} days${isExceeded ? ', and its credit is exceeded' : ''}.`,
    `El cliente tiene ${owed} de ${nameOverdue(days)}${isExceeded ? ', y el crédito excedido' : ''}.`,
  );
}

function withVales(lines: SuppliedLine[], vales: OrderRequest['vales'] = []): SuppliedLine[] {
  const numbers = new Map(
    vales.map(({ idProduct, number }) => [toProductId(idProduct), number.trim()]),
  );
  const stray = vales.find(
    ({ idProduct }) => !lines.some((line) => line.productId === toProductId(idProduct)),
  );
  if (stray)
    throw invalid(
      `El vale ${stray.number} es de un producto que no está en el pedido.`,
      'bad_vale',
    );
  return numbers.size === 0
    ? lines
    : lines.map((line) => ({ ...line, valeNumber: numbers.get(line.productId) || null }));
}
