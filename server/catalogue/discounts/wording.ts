/** A rule in words, for pharmacies and for staff. */
import { eq } from 'drizzle-orm';
import { isExempt } from '../../../src/core/rules/exemption';
import { formatDate, formatKunnr, formatPercent } from '../../../src/core/rules/format';
import type { Db } from '../../platform/database/Database';
import { formatCentavos } from '../../platform/formatCentavos';
import { dayAt } from '../../platform/time';
import type { Viewer } from '../Viewer';
import { products } from '../tables';
import { isEveryone } from './keys';
import { discountsFor, type Discount } from './ownPrices';
import { discountRules, type DiscountRule } from './tables';

type Rule = Omit<DiscountRule, 'id'>;

export function describeValue({ percentage, netPrice }: Discount): string {
  return netPrice === null
    ? `${formatPercent(percentage ?? 0)} sobre el PVP`
    : `Precio neto de ${formatCentavos(netPrice)}`;
}

export function describeTarget(
  { productId, lab, sector }: Rule,
  productName = 'este producto',
): string {
  if (productId) return productName;
  return (
    [lab && `el laboratorio ${lab}`, sector && `el sector ${sector}`]
      .filter(Boolean)
      .join(' en ') || 'todos los productos'
  );
}

export function describeAudience({
  kunnr,
  customerGroup,
}: Pick<Rule, 'kunnr' | 'customerGroup'>): string {
  if (kunnr) return `Cliente ${formatKunnr(kunnr)}`;
  return customerGroup && !isEveryone(customerGroup) ? `Grupo ${customerGroup}` : 'Todos';
}

/** How a pharmacy's price is made. It does not name the group, which pharmacies are not shown. */
export async function explainPrice(
  db: Db,
  { pharmacy, now }: Viewer,
  product: typeof products.$inferSelect,
): Promise<string> {
  const discount = (await discountsFor(db, pharmacy, [product], dayAt(now)))(product);
  const [rule] = await db
    .select()
    .from(discountRules)
    .where(eq(discountRules.id, discount.id ?? 0));
  const source = rule ? `para ${describeTarget(rule)}` : 'tu descuento general';
  const until = rule?.endsOn ? `, hasta el ${formatDate(rule.endsOn)}` : '';
  const tax = isExempt(product) ? 'Exento de IVA' : `Más IVA del ${formatPercent(product.taxRate)}`;
  return `${describeValue(discount)}, ${source}${until}. ${tax}.`;
}
