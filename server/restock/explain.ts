/** Says to the buyer why a product is suggested, and why that many. */
import type { MissingItem } from '../../src/core/contract/cartExtras';
import type { Product } from '../../src/core/contract/product';
import { formatDate } from '../../src/core/rules/format';
import type { Fitted } from '../../src/core/rules/quantity';
import type { Rhythm } from './forecast';

export interface Need {
  due?: Rhythm & { onItsWay: number };
  falta?: MissingItem;
}

export function explain(
  product: Product,
  { due, falta }: Need,
  adjusted: Fitted['adjusted'],
): string {
  const { cartUnits, isReminder } = product;
  return [
    falta && describeFalta(falta),
    due && describeRhythm(due),
    due?.onItsWay && `Tenés ${due.onItsWay} u. en camino.`,
    cartUnits && `Tenés ${cartUnits} u. en ${isReminder ? 'recordatorio' : 'el carrito'}.`,
    adjusted && describeRule(product, adjusted),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeFalta({ missing, createdAt }: MissingItem): string {
  const lacked = missing === 1 ? 'faltó' : 'faltaron';
  return `Te ${lacked} ${missing} u. el ${formatDate(createdAt).slice(0, 5)} y ya hay stock.`;
}

function describeRhythm({ everyDays, usualUnits, last }: Rhythm): string {
  const days = Math.round(everyDays);
  const often = days === 1 ? 'por día' : `cada ${days} días`;
  const when = ['hoy', 'ayer'][last.daysAgo] ?? `hace ${last.daysAgo} días`;
  const lastTime = last.units === usualUnits ? when : `${last.units} u. ${when}`;
  return `Pedís ${usualUnits} u. ${often}. Última vez: ${lastTime}.`;
}

function describeRule(product: Product, adjusted: NonNullable<Fitted['adjusted']>): string {
  return {
    raised: `El mínimo es de ${product.minOrder} u.`,
    packed: `Viene en paquetes de ${product.paq} u.`,
    lowered: `El máximo es de ${product.maxSales} u.`,
    capped: 'Es lo que queda de tu cupo del mes.',
  }[adjusted];
}
