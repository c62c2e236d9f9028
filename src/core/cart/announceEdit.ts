import type { EditedCart } from '../contract/cart';
import { fill } from '../messages';
import { canReach, fitQuantity } from '../rules/quantity';
import { showToast } from '../stores/toasts';
import { cartText } from './messages';
import { warnOf } from './warnings';

/** Says what the quantity rules made of an edit, or just that it went in. */
export function announceEdit({ edited, wanted, repeated }: EditedCart): void {
  const { cartUnits, offerMinimum, productName: product } = edited;
  const { quantity, adjusted } = fitQuantity(wanted, edited);
  // The line has been changed or ordered since the edit first arrived.
  if (repeated && quantity !== cartUnits) return;
  const isUnderOffer = cartUnits > 0 && cartUnits < offerMinimum && canReach(offerMinimum, edited);
  const warnings = [
    adjusted && fill(cartText[adjusted], { product, units: cartUnits }),
    edited.isReminder && edited.noStock && fill(cartText.noStock, { product }),
    edited.shortage && fill(cartText.short, { product, units: edited.shortage.units }),
    isUnderOffer && fill(cartText.underOffer, { units: offerMinimum }),
  ].filter((warning) => typeof warning === 'string');
  warnOf(edited.id, warnings);
  if (warnings.length === 0) {
    showToast(cartUnits ? cartText.added : cartText.removed, 'success', { key: 'cart' });
  }
}
