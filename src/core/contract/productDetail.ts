import { download } from './download';
import { endpoint } from './endpoint';
import { integer, object, optional, text } from './fields';
import { product } from './product';

/** A product id, padded or not, or a barcode. */
const matnr = text(40);

export const getProduct = endpoint({
  id: 'getProduct',
  method: 'GET',
  path: 'search/v3/materiales/getdescripcionbyid',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ matnr }),
  response: product,
});

export const getProductImage = endpoint({
  id: 'getProductImage',
  method: 'GET',
  path: 'search/v3/materiales/getimagenbyid',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ matnr, posicion: optional(integer(1, 100)) }),
  response: download,
});
