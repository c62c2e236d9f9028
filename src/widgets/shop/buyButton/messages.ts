import { defineMessages } from '../../../core/messages';

export const buyText = defineMessages('buy', {
  signIn: 'Ingresá para comprar',
  add: 'Agregar al carrito',
  addUnits: 'Agregar {units} al carrito',
  readOnly: 'Solo consulta',
  noCode: 'Falta el código del producto.',
  remind: 'Guardar como recordatorio',
  inCart: 'En tu carrito',
  inReminders: 'En Recordatorio',
  plusTax: '+\u00a0IVA',
});
