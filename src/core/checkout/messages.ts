import { defineMessages } from '../messages';

export const checkoutText = defineMessages('checkout', {
  processing: 'Procesando pedido',
  placed: 'El pedido fue agregado con éxito.',
  unanswered:
    'No recibimos la respuesta de la droguería. Podés confirmar de nuevo: el pedido no se duplica.',
});
