import { useStore } from '@nanostores/react';
import { useLayoutEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { mayDo } from '../../../core/auth/session';
import { $eanMode, setEanMode } from '../../../core/cart/eanMode';
import { listen, together } from '../../../core/events';
import { row } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { lazyView } from '../../ui/lazyView';
import { mayEditCart } from '../product/QuantityField';
import { searchText as text } from './messages';

const UploadFlow = lazyView(async () => (await import('../upload/UploadFlow')).UploadFlow);

/** The latest scans, to show wherever the results are while the EAN mode is on. */
export const ScanLog = lazyView(async () => (await import('../scanner/ScanLog')).ScanLog);

interface OrderToolsProps {
  /** Called when a scan adds a product. Keep it the same between renders. */
  onScanned?(): void;
  /** Takes over a file's review, which otherwise opens in a dialog. */
  onReview?(): void;
  children?: ReactNode;
}

/** The EAN checkbox and 'Subir archivo'. What each does is fetched when first wanted. */
export function OrderTools({ onScanned, onReview, children }: OrderToolsProps): ReactElement {
  const mayEdit = mayEditCart();
  const isScanning = useStore($eanMode) && mayEdit;
  const [isUploading, setIsUploading] = useState(false);
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let stop: (() => void) | undefined;
    // Subscribe to the store itself: on a busy page, a scan can begin before the next render.
    const follow = (isOn: boolean): void => {
      stop?.();
      stop = isOn && mayEdit ? scan(area.current as Element, onScanned) : undefined;
    };
    return together($eanMode.subscribe(follow), () => follow(false));
  }, [mayEdit, onScanned]);
  return (
    <div ref={area} className={row}>
      <Checkbox checked={isScanning} disabled={!mayEdit} onChange={setEanMode}>
        {text.ean}
      </Checkbox>
      {children}
      {mayEdit && mayDo('comprar:Generar:Upload') && (
        <Button onClick={() => setIsUploading(true)}>{text.upload}</Button>
      )}
      {isUploading && <UploadFlow onReview={onReview} onClose={() => setIsUploading(false)} />}
    </div>
  );
}

/** Keys are kept while the scanner's code arrives, so that the first scan counts too. */
function scan(anchor: Element, onScanned?: () => void): () => void {
  let early: KeyboardEvent[] | undefined = [];
  const keep = (event: KeyboardEvent): void => {
    early?.push(event);
    event.preventDefault();
  };
  // Listen in the capture phase, as a widget stops keys from bubbling out to the host.
  let stop = listen(anchor.getRootNode(), 'keydown', keep, true);
  import('../scanner/scanIntoCart').then(
    ({ scanIntoCart }) => {
      stop();
      if (early) stop = scanIntoCart(anchor, early, onScanned);
    },
    () => setEanMode(false),
  );
  return () => {
    early = undefined;
    stop();
  };
}
