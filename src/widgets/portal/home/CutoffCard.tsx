import { useStore } from '@nanostores/react';
import { useEffect, useReducer, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { mayDo } from '../../../core/auth/session';
import { $cart } from '../../../core/cart/cart';
import { $savedCart } from '../../../core/cart/savedCart';
import { getOpenOrders } from '../../../core/contract/today';
import { fill } from '../../../core/messages';
import { dayOf, formatDate, formatMoney, formatTime } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import { $nextCutoff, reloadCutoffIfPassed, type Cutoff } from '../../../core/stores/account';
import { remoteStore } from '../../../core/stores/remote';
import { every } from '../../../core/timers';
import { Badge } from '../../ui/Badge';
import { hrefOf } from '../../ui/navigation';
import { homeText as text } from './messages';
import { WorkCard, type CardRow } from './WorkCard';
import { listApprovals } from '../../../core/contract/approvals';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const URGENT_MINUTES = 15;
const TICK = 10_000;
const WEEKDAYS = 'Domingo Lunes Martes Miércoles Jueves Viernes Sábado'.split(' ');

const $openOrders = remoteStore(
  () => (mayDo('historial:Consultar:pedidos') ? call(getOpenOrders, {}) : undefined),
  { follows: getOpenOrders.shows },
);

const $awaiting = remoteStore(
  () => (mayDo(...listApprovals.needs) ? call(listApprovals, { onlyWaiting: true }) : undefined),
  { follows: listApprovals.shows },
);

/** The next cut-off, with what has yet to be confirmed for it and what already is. */
export function CutoffCard(): ReactElement {
  const cutoff = useStore($nextCutoff);
  const [, tick] = useReducer((count: number) => count + 1, 0);
  useEffect(() => every(TICK, tick), []);
  useEffect(() => every(TICK, reloadCutoffIfPassed), []);
  const rows = [...useCartRow(), ...useAwaitingRows(), ...useOrderRows()];
  // A pharmacy with no centre has no cut-off, and still has a cart.
  const data = cutoff.data ?? (cutoff.loading || cutoff.error ? undefined : null);
  const now = Date.now();
  return (
    <WorkCard
      title={text.cutoffs}
      badge={data && <TimeLeft minutes={Math.floor(Math.max(0, data.closesAt - now) / MINUTE)} />}
      from={{ ...cutoff, data, reload: $nextCutoff.reload }}
    >
      {(next) =>
        next
          ? { headline: `${dayName(next, now)} ${formatTime(next.cutoffDate)}`, rows }
          : { headline: text.noCutoffs, tone: 'neutral', rows }
      }
    </WorkCard>
  );
}

function useCartRow(): CardRow[] {
  const { data } = useStore($savedCart);
  const { totalProducts, total } = useStore($cart).totals;
  if (!mayDo('comprar:Consultar')) return [];
  if (totalProducts === 0)
    return [{ to: '/cart', label: text.cart, detail: data && text.emptyCart }];
  const label = fill(text.unconfirmed, { count: totalProducts });
  return [{ to: '/cart', label, detail: formatMoney(toPesos(total)) }];
}

function useAwaitingRows(): CardRow[] {
  return (useStore($awaiting).data?.rowList ?? []).map(({ orderNumber: number, amount }) => ({
    to: hrefOf('/approvals', { number }),
    label: fill(text.awaitingOrder, { number }),
    detail: formatMoney(amount),
  }));
}

function useOrderRows(): CardRow[] {
  const { data, error } = useStore($openOrders);
  // Show the failure, or the buyer might think that there are no orders and order again.
  if (error && !data) return [{ to: '/records?view=pedidos', label: text.ordersUnread }];
  return (data?.rowList ?? []).map(({ orderNumber: number, total }) => ({
    to: hrefOf('/records', { view: 'pedidos', number }),
    label: fill(text.openOrder, { number }),
    detail: formatMoney(total),
  }));
}

function TimeLeft({ minutes }: { minutes: number }): ReactElement {
  const hours = minutes >= 60 ? `${Math.floor(minutes / 60)} h ` : '';
  return (
    <Badge tone={minutes < URGENT_MINUTES ? 'error' : 'accent'}>
      {fill(text.closesIn, { time: `${hours}${minutes % 60} min` })}
    </Badge>
  );
}

/** Today is the gateway's, worked out from the time left, as this computer's date may be wrong. */
function dayName({ cutoffDate, closesAt }: Cutoff, now: number): string {
  const today = dayOf(new Date(Date.parse(cutoffDate) - (closesAt - now)).toISOString());
  const day = dayOf(cutoffDate);
  // This is the portal's first screen, whose budget has no room for dayjs.
  const daysAhead = (Date.parse(day) - Date.parse(today)) / DAY;
  if (daysAhead <= 1) return daysAhead === 1 ? text.tomorrow : text.today;
  return `${WEEKDAYS[new Date(day).getUTCDay()]} ${formatDate(day).slice(0, 5)}`;
}
