/** Boxes counted into the cart. The quantity rules apply to a line's count, not to each scan. */
import { editedCart } from './cart';
import { endpoint, REMOVES } from './endpoint';
import { object, optional, text } from './fields';

/** `key` is the caller's own name for one scan, so that sending it again counts nothing. */
const scan = { key: text(64), since: optional(text(64)) };

export const countScan = endpoint({
  id: 'countScan',
  note: "Counts one box. The reply's `wanted` is the count. A serial that the line has is refused.",
  method: 'POST',
  path: 'pedidos/v2/shoppingcart/scan',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: 'A scan counts once by its `key`.',
  request: object({ ...scan, code: text(40), serial: optional(text(40)) }),
  response: editedCart,
});

export const undoScan = endpoint({
  id: 'undoScan',
  note: 'Takes one box off the count, while its line is still in the cart.',
  method: 'POST',
  path: 'pedidos/v2/shoppingcart/undoscan',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: REMOVES,
  request: object(scan),
  response: editedCart,
});
