import { logRefusedScan } from '../../../core/cart/scanLog';
import { addScan } from '../../../core/cart/scans';
import { printedBarcode } from '../../../core/rules/codes';
import { parseScan } from '../../../core/rules/scan';
import { showToast } from '../../../core/stores/toasts';
import { beep } from '../../ui/scanner/beep';
import { catchUp, listenForScans } from '../../ui/scanner/listenForScans';
import { scanText } from '../../ui/scanner/messages';

/** Starts the EAN mode, with the keys pressed before its code arrived. Returns what ends it. */
export function scanIntoCart(
  anchor: Element,
  early: readonly KeyboardEvent[],
  onAdded?: () => void,
): () => void {
  const onScan = (text: string): void =>
    void takeScan(text).then((isAdded) => isAdded && onAdded?.());
  const stop = listenForScans({ onScan, within: () => anchor }, { fallback: true });
  catchUp(early);
  return stop;
}

/** Adds a scan's product and sounds the outcome. Resolves to whether it went in. */
export async function takeScan(text: string): Promise<boolean> {
  const scan = parseScan(text);
  const { state, note, code, product } =
    'fault' in scan
      ? logRefusedScan(text.replace(/\p{Cc}/gu, '').slice(0, 40), scanText[scan.fault])
      : await addScan(printedBarcode(scan.gtin), scan.serial);
  const added = note ? 'warning' : 'success';
  const outcome = state === 'added' ? added : 'error';
  beep(outcome);
  if (note) showToast(`${product?.productName ?? code}: ${note}`, outcome);
  return state === 'added';
}
