import { defineSetting } from '../platform/settings';

const STANDARD_TERMS = [
  'Este portal es de uso exclusivo de los clientes de la droguería y de las personas que ellos autoricen. Al ingresar aceptás estas condiciones.',
  'El usuario y la contraseña son personales e intransferibles. El cliente responde por los pedidos y las demás operaciones que se hagan con las credenciales de sus usuarios, y debe avisar de inmediato si cree que otra persona las conoce.',
  'La información de productos, precios, descuentos y existencias es confidencial. No puede copiarse, publicarse ni cederse a terceros.',
  'El cliente puede conectar su programa de gestión con una clave creada por un titular, para cotizar, pedir y consultar sus comprobantes. Responde por lo que se haga con esa clave, y la droguería puede desactivarla. Está prohibido acceder al portal por otros medios automatizados, como robots o programas de extracción de datos.',
  'La droguería se reserva el derecho de suspender o dar de baja a cualquier usuario que no cumpla estas condiciones.',
];

/** Plain text, with a blank line between paragraphs. */
export const terms = defineSetting('company.terms', {
  text: STANDARD_TERMS.join('\n\n'),
  updatedOn: '2026-12-29',
});
