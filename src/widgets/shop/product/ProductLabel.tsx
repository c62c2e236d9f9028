import { useState, type ReactElement, type ReactNode } from 'react';
import type { Product } from '../../../core/contract/product';
import { small, tones } from '../../ui/base.css';
import { lazyView } from '../../ui/lazyView';
import { productText as text } from './messages';
import { ProductFlags } from './ProductFlags';
import { clamped, opener } from './ProductLabel.css';
import { splitName } from './splitName';

export const ProductDialog = lazyView(
  async () => (await import('../detail/ProductDialog')).ProductDialog,
);

interface ProductLabelProps {
  product: Product;
  details?: unknown[];
  /** Takes the place of the detail, whose quantity is the cart's. */
  onOpen?(): void;
  className?: string;
  /** Further badges. */
  children?: ReactNode;
}

/** A product's name, which opens its detail, the details given, and its flags. */
export function ProductLabel(props: ProductLabelProps): ReactElement {
  const { product, details = [product.lab] } = props;
  const [isOpen, setIsOpen] = useState(false);
  const open = props.onOpen ?? (() => setIsOpen(true));
  const [brand, figures] = splitName(product.productName);
  const detail = details.filter(Boolean).join(' · ');
  return (
    <>
      <div className={props.className}>
        <button type="button" className={opener} title={product.productName} onClick={open}>
          <span>{brand}</span>
          {figures && (
            <>
              {' '}
              <span>{figures}</span>
            </>
          )}
        </button>
        <div className={`${small} ${clamped}`}>
          <div title={detail}>{detail}</div>
        </div>
        {product.retirement && <div className={small}>{product.retirement}</div>}
        <ProductFlags product={product}>
          {product.noStock && product.drug && (
            <button type="button" className={`${opener} ${tones.accent}`} onClick={open}>
              {text.alternatives}
            </button>
          )}
          {props.children}
        </ProductFlags>
      </div>
      {isOpen && (
        <ProductDialog Label={ProductLabel} product={product} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
