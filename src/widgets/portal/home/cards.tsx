/** The home page's cards, in order. A new card is a `WorkCard`, and a line in one of these lists. */
import type { ComponentType, ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { getMissingSummary } from '../../../core/contract/cartExtras';
import { getDebtSummary } from '../../../core/contract/debt';
import { countRecalls } from '../../../core/contract/recallCount';
import { getSuggestions } from '../../../core/contract/restock';
import { getTodaysDeliveries } from '../../../core/contract/today';
import { fill } from '../../../core/messages';
import { formatInteger, formatMoney } from '../../../core/rules/format';
import type { Permission } from '../../../core/rules/permissions';
import { RECALLS_PATH, SEE_RECALLS } from '../../../core/rules/recalls';
import { useCallWithCart } from '../../shop/restock/useCallWithCart';
import { hrefOf } from '../../ui/navigation';
import { useCall } from '../../ui/useCall';
import { CutoffCard } from './CutoffCard';
import { homeText as text } from './messages';
import { WorkCard, type CardContents } from './WorkCard';

export interface Card {
  /** Any one of these is enough. */
  needs?: readonly Permission[];
  View: ComponentType;
}

/** Tall cards, with rows. */
export const DAY_CARDS: readonly Card[] = [
  { View: CutoffCard },
  { needs: ['comprar:Consultar'], View: RestockCard },
  { needs: getTodaysDeliveries.needs, View: DeliveriesCard },
];

/** Short cards, with one figure. */
export const WATCH_CARDS: readonly Card[] = [
  { needs: ['comprar:Consultar'], View: MissingCard },
  { needs: SEE_RECALLS, View: RecallsCard },
  { needs: ['gestion:Deuda'], View: DebtCard },
];

const SUGGESTIONS_SHOWN = 3;

function RestockCard(): ReactElement {
  const link = { to: '/restock', label: text.review };
  return (
    <WorkCard title={text.restock} link={link} from={useCallWithCart(getSuggestions)}>
      {({ rowList, totalRows, hasHistory }) => {
        if (totalRows === 0) return nothingToDo(hasHistory ? text.nothingDue : text.noHistory);
        const rows = rowList.slice(0, SUGGESTIONS_SHOWN).map(({ productName, suggested }) => ({
          to: link.to,
          label: productName,
          detail: inUnits(suggested),
        }));
        return { headline: counted(totalRows, text.product, text.products), rows };
      }}
    </WorkCard>
  );
}

function DeliveriesCard(): ReactElement {
  return (
    <WorkCard title={text.deliveries} from={useCall(getTodaysDeliveries, {})}>
      {({ rowList, totalRows }) => {
        if (totalRows === 0) return nothingToDo(text.noDeliveries);
        const rows = rowList.map(({ deliveryNumber: delivery, statusName, totalUnits }) => ({
          to: hrefOf('/receiving', { delivery }),
          label: fill(text.receive, { number: delivery }),
          detail: `${inUnits(totalUnits)} · ${statusName}`,
        }));
        return { headline: counted(totalRows, text.oneDelivery, text.someDeliveries), rows };
      }}
    </WorkCard>
  );
}

function MissingCard(): ReactElement {
  const link = { to: '/restock?view=missing', label: text.seeMissing };
  return (
    <WorkCard title={text.missing} link={link} from={useCallWithCart(getMissingSummary)}>
      {({ totalProducts, inStock }) => {
        if (totalProducts === 0) return nothingToDo(text.noMissing);
        const back = inStock > 0 ? fill(text.backInStock, { count: inStock }) : text.stillOut;
        return { headline: `${counted(totalProducts, text.product, text.products)}, ${back}` };
      }}
    </WorkCard>
  );
}

function RecallsCard(): ReactElement {
  const link = { to: RECALLS_PATH, label: text.seeRecalls };
  return (
    <WorkCard title={text.recalls} link={link} from={useCall(countRecalls, {})}>
      {({ unanswered: count }) =>
        count > 0
          ? { headline: fill(text.unanswered, { count }), tone: 'error' }
          : nothingToDo(text.noRecalls)
      }
    </WorkCard>
  );
}

function DebtCard(): ReactElement {
  const link = mayDo('Pagos:Crear:Debin')
    ? { to: '/payments', label: text.pay }
    : { to: '/management?view=debt&list=expired', label: text.seeDebt };
  return (
    <WorkCard title={text.debt} link={link} from={useCall(getDebtSummary, {})}>
      {({ expired }) =>
        expired > 0 ? { headline: formatMoney(expired), tone: 'error' } : nothingToDo(text.noDebt)
      }
    </WorkCard>
  );
}

function nothingToDo(headline: string): CardContents {
  return { headline, tone: 'neutral' };
}

function counted(count: number, one: string, many: string): string {
  return count === 1 ? one : fill(many, { count: formatInteger(count) });
}

function inUnits(units: number): string {
  return fill(text.units, { units: formatInteger(units) });
}
