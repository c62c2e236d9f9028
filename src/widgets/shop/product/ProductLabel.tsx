import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement, ReactNode } from 'react';
import type { Product } from '../../../core/contract/product';
import { fill } from '../../../core/messages';
import { formatPercent } from '../../../core/rules/format';
import { MAX_QUANTITY } from '../../../core/rules/quantity';
import { Badge, type Tone } from '../../ui/Badge';
import { small, tones } from '../../ui/base.css';
import { lazyView } from '../../ui/lazyView';
import { productText as text } from './messages';
import { badges, clamped, opener } from './ProductLabel.css';

const ProductDialog = lazyView(async () => (await import('../detail/ProductDialog')).ProductDialog);

interface ProductLabelProps {
  product: Product;
  details?: unknown[];
  /** Takes the place of the detail, whose quantity is the cart's. */
  onOpen?(): void;
}

/** A product's name, which opens its detail, the details given, and its flags. */
export function ProductLabel(props: ProductLabelProps): ReactElement {
  useSignals();
  const { product, details = [product.lab] } = props;
  const isOpen = useSignal(false);
  const open = props.onOpen ?? (() => (isOpen.value = true));
  return (
    <>
      <button type="button" className={opener} onClick={open}>
        {product.productName}
      </button>
      <div className={`${small} ${clamped}`}>{details.filter(Boolean).join(' · ')}</div>
      <ProductFlags product={product}>
        {product.noStock && product.drug && (
          <button type="button" className={`${opener} ${tones.accent}`} onClick={open}>
            {text.alternatives}
          </button>
        )}
      </ProductFlags>
      {isOpen.value && <ProductDialog product={product} onClose={() => (isOpen.value = false)} />}
    </>
  );
}

export function ProductFlags(props: { product: Product; children?: ReactNode }): ReactElement {
  return (
    <div className={badges}>
      {flagsOf(props.product).map(([, tone, caption]) => (
        <Badge key={caption} tone={tone}>
          {caption}
        </Badge>
      ))}
      {props.children}
    </div>
  );
}

type Flag = [applies: boolean, tone: Tone, caption: string];

function flagsOf(product: Product): Flag[] {
  const { minOrder, maxSales, paq, limitUnitsConsumed, unitsConsumed } = product;
  const capLeft = Math.max(0, (limitUnitsConsumed ?? 0) - unitsConsumed);
  const flags: Flag[] = [
    [product.noComercializa, 'error', text.notForSale],
    [product.noStock, 'error', text.noStock],
    [product.isOffer, 'success', describeOffer(product)],
    [product.isUnmissable, 'accent', text.unmissable],
    [product.isNew, 'accent', text.isNew],
    [product.isCool, 'info', text.cool],
    [product.isTraceable, 'info', text.traceable],
    [product.solicitarVale, 'warning', text.vale],
    [product.isCritical, 'warning', text.critical],
    [minOrder > 1, 'neutral', fill(text.minimum, { units: minOrder })],
    [maxSales < MAX_QUANTITY, 'neutral', fill(text.maximum, { units: maxSales })],
    [product.saleByPAQ, 'neutral', fill(text.pack, { units: paq })],
    [product.hasAccumulated, 'neutral', fill(text.cap, { units: capLeft })],
  ];
  return flags.filter(([applies]) => applies);
}

function describeOffer({ isTransfer, offerValues }: Product): string {
  const tiers = offerValues.map(({ minimum, discountPercentage }) =>
    fill(text.tier, { discount: formatPercent(discountPercentage), units: minimum }),
  );
  return `${isTransfer ? text.transfer : text.offer} ${tiers.join(' · ')}`;
}
