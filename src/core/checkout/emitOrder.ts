import type { OrderResult } from '../contract/orders';
import { emit } from '../events';

export function emitOrder({ orderNumber, total, lines }: OrderResult): void {
  emit('order', {
    orderNumber,
    total,
    currency: 'ARS',
    lines: lines.map(({ idProduct: id, barcode, productName, confirmed, ordered, unitPrice }) => ({
      id,
      barcode,
      productName,
      quantity: confirmed,
      ordered,
      unitPrice,
    })),
  });
}
