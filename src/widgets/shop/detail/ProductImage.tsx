import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Package } from 'lucide';
import { useEffect, type ReactElement } from 'react';
import { callWith } from '../../../core/api/call';
import type { Product } from '../../../core/contract/product';
import { getProductImage } from '../../../core/contract/productDetail';
import { fill } from '../../../core/messages';
import { Icon } from '../../ui/Icon';
import { frame } from './detail.css';
import { detailText } from './messages';

/** A picture needs the token, so it is fetched and shown from memory. An icon stands in for none. */
export function ProductImage({
  product,
  position = 1,
}: {
  product: Product;
  position?: number;
}): ReactElement {
  useSignals();
  const { id, isImage, productName } = product;
  const address = useSignal<string | undefined>(undefined);
  useEffect(() => {
    if (!isImage) return undefined;
    const loading = callWith(
      getProductImage,
      { matnr: id, posicion: position },
      { responseType: 'blob' },
      (reply) => URL.createObjectURL(reply._data as Blob),
    ).catch(() => undefined);
    let isWanted = true;
    void loading.then((url) => isWanted && (address.value = url));
    return () => {
      isWanted = false;
      void loading.then((url) => url && URL.revokeObjectURL(url));
    };
  }, [address, id, isImage, position]);
  return (
    <div className={frame}>
      {address.value ? (
        <img
          src={address.value}
          alt={fill(detailText.picture, { position, product: productName })}
          onError={() => (address.value = undefined)}
        />
      ) : (
        <Icon shape={Package} size={36} />
      )}
    </div>
  );
}
