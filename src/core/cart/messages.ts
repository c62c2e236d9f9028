import { defineMessages } from '../messages';

export const cartText = defineMessages('cart', {
  added: 'Producto agregado con éxito',
  removed: 'Producto eliminado con éxito',
  addFailed: '¡Error agregando el producto!',
  unsure: 'No hay conexión con la droguería. Revisá el carrito antes de repetirlo.',
  noStock: '{product} sin stock. Quedará guardado como recordatorio en tu carrito',
  raised:
    'La cantidad mínima es de {units} unidades. El pedido fue modificado y será agregado a tu carrito',
  lowered:
    'Cantidad máxima por compra de {product} son {units} unidades. El pedido fue modificado y será agregado a tu carrito',
  packed: '{product} se vende por paquete cerrado. La cantidad quedó en {units} unidades',
  capped: '{product} tiene un cupo mensual. La cantidad quedó en {units} unidades',
  short: 'De {product} podemos entregar {units} u.',
  orderedMeanwhile:
    'El carrito ya se había pedido, y hay cambios tuyos que no entraron. Revisalos en el carrito.',
  underOffer: '¡Producto en oferta! Agregá {units} unidades o más para obtener el descuento',
});
