import { defineMessages } from '../../../core/messages';

/** A choice's label has its key, and its hint adds `Hint`. */
export const mailText = defineMessages('mail', {
  title: 'Avisos por email',
  sentTo: 'Van a {email}. Se guardan al marcarlos.',
  noServer:
    'La droguería todavía no activó el envío de emails. Podés elegirlos, pero por ahora no te va a llegar ninguno.',
  noAddress:
    'Tu usuario no tiene email, así que no te va a llegar ninguno. Pedile al titular o a la droguería que lo cargue.',
  order: 'Cada pedido, con sus faltas',
  orderHint: 'Al confirmarlo, y si después algo no sale del depósito.',
  invoice: 'Cada factura',
  invoiceHint: 'Con su PDF.',
  cart: 'El carrito sin confirmar',
  cartHint: 'Media hora antes del cierre.',
  branches: 'También los de mis sucursales',
  branchesHint: 'Los mismos avisos, de cada una.',
  turnedOn: 'Activaste el aviso.',
  turnedOff: 'Desactivaste el aviso.',
});
