import type { ReactElement } from 'react';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { formatPercent } from '../../../core/rules/format';
import { unitsToBill } from '../../../core/rules/price';
import { canReach, MAX_QUANTITY } from '../../../core/rules/quantity';
import { Badge, type Tone } from '../../ui/Badge';
import { productText as text } from './messages';

export type Flag = [applies: boolean, tone: Tone, caption: string];

export function toBadges(flags: readonly Flag[]): ReactElement[] {
  return flags
    .filter(([applies]) => applies)
    .map(([, tone, caption]) => (
      <Badge key={caption} tone={tone}>
        {caption}
      </Badge>
    ));
}

/** Only the tiers that the pharmacy's limits let it reach are promised. */
export function offerFlag(product: Product): Flag {
  const tiers = product.offerValues
    .filter(({ minimum }) => canReach(minimum, product))
    .map(({ minimum, discountPercentage }) =>
      fill(text.tier, { discount: formatPercent(discountPercentage), units: minimum }),
    );
  return [
    tiers.length > 0,
    'success',
    `${product.isTransfer ? text.transfer : text.offer} ${tiers.join(' · ')}`,
  ];
}

export function limitFlags(product: Product): Flag[] {
  const { minOrder, maxSales, paq, limitUnitsConsumed, unitsConsumed } = product;
  const capLeft = Math.max(0, (limitUnitsConsumed ?? 0) - unitsConsumed);
  return [
    [minOrder > 1, 'neutral', fill(text.minimum, { units: minOrder })],
    [maxSales < MAX_QUANTITY, 'neutral', fill(text.maximum, { units: maxSales })],
    [product.saleByPAQ, 'neutral', fill(text.pack, { units: paq })],
    [product.hasAccumulated, 'neutral', fill(text.cap, { units: capLeft })],
  ];
}

export function shortageFlag(line: Product): Flag {
  const [units, ordered] = [unitsToBill(line), line.cartUnits];
  return [units < ordered, 'error', fill(text.short, { units, ordered })];
}
