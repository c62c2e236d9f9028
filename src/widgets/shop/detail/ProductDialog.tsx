import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { getAdditionalData } from '../../../core/contract/finding';
import type { Product } from '../../../core/contract/product';
import { emit } from '../../../core/events';
import { fill } from '../../../core/messages';
import { formatDate, formatMoney, formatPercent } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import { priceLine } from '../../../core/rules/price';
import { canReach } from '../../../core/rules/quantity';
import { $accountStatus } from '../../../core/stores/account';
import { Alert } from '../../ui/Alert';
import { row, small, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Facts } from '../../ui/Facts';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { useCall } from '../../ui/useCall';
import { productText } from '../product/messages';
import { ProductFlags } from '../product/ProductFlags';
import { QuantityField } from '../product/QuantityField';
import { Alternatives, type AlternativesProps } from './Alternatives';
import { overview, price } from './detail.css';
import { FavoriteButton } from './FavoriteButton';
import { detailText as text } from './messages';
import { ProductFacts } from './ProductFacts';
import { ProductImage } from './ProductImage';

interface ProductDialogProps extends Pick<AlternativesProps, 'Label'> {
  product: Product;
  onClose(): void;
}

export function ProductDialog({ product, Label, onClose }: ProductDialogProps): ReactElement {
  const more = useCall(getAdditionalData, { matnr: product.id });
  const { id, barcode, productName, discountPrice } = product;
  useEffect(
    () => emit('product', { id, barcode, productName, price: discountPrice, currency: 'ARS' }),
    [id, barcode, productName, discountPrice],
  );
  const quantity = {
    header: productText.quantity,
    cell: (one: Product) => <QuantityField product={one} />,
  };
  return (
    <Dialog title={product.productName} isWide onClose={onClose}>
      {/* A key pressed on opening must not land in the quantity. */}
      <div className={overview} tabIndex={-1} data-autofocus style={{ outline: 0 }}>
        <div className={stack}>
          <Gallery product={product} />
          <ProductFlags product={product} />
          {!product.noComercializa && <Prices product={product} />}
          <div className={row}>
            <QuantityField product={product} />
            {more.data && <FavoriteButton id={product.id} initial={more.data.isFavorite} />}
          </div>
          <Conditions product={product} />
        </div>
        <Loaded from={more}>{(data) => <ProductFacts product={product} more={data} />}</Loaded>
      </div>
      {(product.noStock || product.retirement) && (
        <Alternatives to={product} Label={Label} action={quantity} />
      )}
    </Dialog>
  );
}

function Gallery({ product }: { product: Product }): ReactNode {
  useSignals();
  const shown = useSignal(1);
  if (!product.isImage) return null;
  const positions = Array.from({ length: product.cantImg }, (_, index) => index + 1);
  return (
    <>
      <ProductImage product={product} position={shown.value} />
      <div className={row} hidden={positions.length === 1}>
        {positions.map((position) => (
          <Button
            key={position}
            variant={position === shown.value ? 'primary' : 'secondary'}
            label={fill(text.showPicture, { position })}
            onClick={() => (shown.value = position)}
          >
            {position}
          </Button>
        ))}
      </div>
    </>
  );
}

function Prices({ product }: { product: Product }): ReactElement {
  const { discountPrice, pvp, tax, offerValues, offerDueDate } = product;
  const notes = [
    tax > 0 && fill(text.plusTax, { tax: formatPercent(tax) }),
    fill(text.listPrice, { price: formatMoney(pvp) }),
  ];
  return (
    <div>
      <p>
        <strong className={price}>
          <Money pesos={discountPrice} />
        </strong>{' '}
        <span className={small}>{notes.filter(Boolean).join(' · ')}</span>
      </p>
      <Facts
        layout="ruled"
        items={offerValues
          .filter(({ minimum }) => canReach(minimum, product))
          .map(({ minimum }) => [
            fill(text.tier, { units: minimum }),
            <Money pesos={toPesos(priceLine(product, minimum).unitPrice)} />,
          ])}
      />
      {offerDueDate && (
        <p className={small}>{fill(text.until, { day: formatDate(offerDueDate) })}</p>
      )}
    </div>
  );
}

function Conditions({ product }: { product: Product }): ReactElement {
  const lacksGln = useStore($accountStatus).data?.bbbnr === null;
  const { accumulatedDate: day, unitsConsumed: used, limitUnitsConsumed: limit } = product;
  return (
    <>
      {product.isTraceable && lacksGln && <Alert severity="error">{text.needsGln}</Alert>}
      {product.solicitarVale && <Alert severity="warning">{text.vale}</Alert>}
      {day && <Alert>{fill(text.cap, { used, limit: limit ?? 0, day: formatDate(day) })}</Alert>}
    </>
  );
}
