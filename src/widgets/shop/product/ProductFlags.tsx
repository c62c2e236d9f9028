import type { ReactElement, ReactNode } from 'react';
import type { Product } from '../../../core/contract/product';
import { productText as text } from './messages';
import { badges } from './ProductLabel.css';
import { limitFlags, offerFlag, shortageFlag, toBadges, type Flag } from './saleFlags';

export function ProductFlags(props: { product: Product; children?: ReactNode }): ReactElement {
  return (
    <div className={badges}>
      {toBadges(flagsOf(props.product))}
      {props.children}
    </div>
  );
}

function flagsOf(product: Product): Flag[] {
  return [
    [product.noComercializa, 'error', text.notForSale],
    [product.noStock, 'error', text.noStock],
    shortageFlag(product),
    offerFlag(product),
    [product.isUnmissable, 'accent', text.unmissable],
    [product.isNew, 'accent', text.isNew],
    [product.isCool, 'info', text.cool],
    [product.isTraceable, 'info', text.traceable],
    [product.solicitarVale, 'warning', text.vale],
    [product.isCritical, 'warning', text.critical],
    ...limitFlags(product),
  ];
}
