import type { EditedCart } from '../contract/cart';
import { fill } from '../messages';
import { fitQuantity } from '../rules/quantity';
import { showToast } from '../stores/toasts';
import { cartText } from './messages';

/** Says what the quantity rules made of an edit, or just that it went in. */
export function announceEdit({ edited, wanted }: EditedCart): void {
  const { cartUnits, offerMinimum, productName: product } = edited;
  const { adjusted } = fitQuantity(wanted, edited);
  const warnings = [
    adjusted && fill(cartText[adjusted], { product, units: cartUnits }),
    edited.isReminder && fill(cartText.noStock, { product }),
    cartUnits > 0 && cartUnits < offerMinimum && fill(cartText.underOffer, { units: offerMinimum }),
  ].filter((warning) => typeof warning === 'string');
  for (const warning of warnings) showToast(warning, 'warning');
  if (warnings.length === 0) {
    showToast(cartUnits ? cartText.added : cartText.removed, 'success', { key: 'cart' });
  }
}
