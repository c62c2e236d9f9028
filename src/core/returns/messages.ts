import { defineMessages } from '../messages';

export const returnsText = defineMessages('returns', {
  leftoversAdded: 'Agregaste el producto a tus sobrantes.',
  expiredAdded: 'Agregaste el producto a tus vencidos.',
  commoditiesAdded: 'Agregaste el producto a tu devolución de mercadería.',
  missingAdded: 'Agregaste el producto a tu reclamo de faltantes.',
  removed: 'El producto fue eliminado',
  cleared: 'Carrito borrado con éxito.',
  leftoversSent:
    'Tu devolución fue procesada con éxito. ¡Gracias por informar la mercadería sobrante!',
  sent: 'Su reclamo fue procesado con éxito.',
  unanswered: 'No sabemos si tu solicitud llegó. Confirmala de nuevo: no se va a duplicar.',
  deleted: 'La solicitud fue eliminada del historial.',
  notDeleted: 'Lo sentimos ocurrió un error en el sistema. Intenta de nuevo.',
  notInvoiced: 'No encontramos el código {code} en tus facturas.',
  allInCart: '{product}: todas las unidades que podés devolver ya están en tu devolución.',
  sameBox: 'Ya escaneaste esa caja.',
  otherBox: 'Esa caja es de otro producto o de otro lote. Guardá o cancelá este primero.',
});
