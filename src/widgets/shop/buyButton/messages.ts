import { defineMessages } from '../../../core/messages';

export const buyText = defineMessages('buy', {
  signIn: 'Ingresá para comprar',
  add: 'Agregar al carrito',
  remind: 'Guardar como recordatorio',
  inCart: 'En tu carrito',
  inReminders: 'En Recordatorio',
  plusTax: '+ IVA',
});
