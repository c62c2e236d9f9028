import type { ReactElement } from 'react';
import type { AdditionalData } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { formatDate } from '../../../core/rules/format';
import { Facts } from '../../ui/Facts';
import { detailText as text } from './messages';

export function ProductFacts({
  product,
  more,
}: {
  product: Product;
  more: AdditionalData;
}): ReactElement {
  const codesOf = (wanted: string): string =>
    more.codes.flatMap(({ scheme, code }) => (scheme === wanted ? code : [])).join(', ');
  const path = (...steps: (string | null)[]): string => steps.filter(Boolean).join(' › ');
  const all = [
    [text.lab, product.lab],
    [text.drug, product.drug],
    [text.form, more.form],
    [text.units, product.packageUnits > 1 && product.packageUnits],
    [text.category, path(more.sector, product.category, product.subcategory)],
    [text.segment, path(product.segment, product.subsegment)],
    [text.group, more.unmissableGroup],
    [text.id, product.id],
    [text.gtin, product.barcode],
    [text.troquel, codesOf('troquel')],
    [text.alfabeta, codesOf('alfabeta')],
    [text.linked, more.linkedCodes.join(', ')],
    [text.price, more.priceExplained],
    [text.pricedOn, product.statusDate && formatDate(product.statusDate)],
  ] as const;
  return <Facts layout="ruled" items={all} />;
}
