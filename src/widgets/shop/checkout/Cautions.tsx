import type { ReactElement } from 'react';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { HIGHLIGHT_OVER } from '../../../core/rules/quantity';
import { Alert } from '../../ui/Alert';
import { orderText as text } from './messages';

type Line = Pick<Product, 'productName' | 'cartUnits' | 'solicitarVale' | 'shortage'>;

/** What the buyer should check before confirming. */
export function Cautions({ lines }: { lines: readonly Line[] }): ReactElement {
  const large = listed(lines.filter((line) => line.cartUnits > HIGHLIGHT_OVER));
  const vale = listed(lines.filter((line) => line.solicitarVale));
  const short = lines.flatMap(describeShortage).join('; ');
  return (
    <>
      {short && <Alert severity="warning">{fill(text.shortages, { products: short })}</Alert>}
      {large && <Alert severity="warning">{fill(text.large, { products: large })}</Alert>}
      {vale && <Alert severity="warning">{fill(text.vale, { products: vale })}</Alert>}
    </>
  );
}

function describeShortage({ productName: product, cartUnits: ordered, shortage }: Line): string[] {
  if (!shortage) return [];
  return [
    fill(text.shortage, { product, ordered, units: shortage.units, reason: text[shortage.reason] }),
  ];
}

function listed(lines: readonly Line[]): string {
  return lines.map((line) => `${line.productName} (${line.cartUnits})`).join('; ');
}
