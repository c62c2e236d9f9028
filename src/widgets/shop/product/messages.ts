import { defineMessages } from '../../../core/messages';

export const productText = defineMessages('product', {
  product: 'Producto',
  quantity: 'Cantidad',
  quantityOf: 'Cantidad de {product}',
  more: 'Agregar {product}',
  fewer: 'Restar {product}',
  notAQuantity: '«{typed}» no es una cantidad. Escribí un número de 0 a 9999.',
  unsaved: 'Sin guardar',
  short: 'Se entregan {units} de {ordered}',
  noStock: 'Sin stock',
  alternatives: 'Alternativas',
  notForSale: 'No se comercializa',
  offer: 'Oferta',
  transfer: 'Transfer',
  tier: '{discount} desde {units} u.',
  unmissable: 'Imperdible',
  isNew: 'Nuevo',
  cool: 'Frío',
  traceable: 'Trazable',
  vale: 'Requiere vale',
  critical: 'Crítico',
  minimum: 'Mín. {units}',
  maximum: 'Máx. {units}',
  pack: 'Paquete x {units}',
  cap: 'Cupo: quedan {units}',
});

/** This keeps the `cartView` domain, by which hosts replace it. */
export const lineText = defineMessages('cartView', { orderNow: 'Pedir' });
