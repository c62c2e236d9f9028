import { defineMessages } from '../messages';

export const accountText = defineMessages('account', {
  E: 'El crédito de su cuenta se encuentra excedido.',
  T: 'Su cuenta se encuentra inhabilitada.',
  enabled: 'Su cuenta se encuentra habilitada',
  contact: 'Por favor contacte a su Ejecutivo de Cuentas.',
});
