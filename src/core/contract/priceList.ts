import { download } from './download';
import { endpoint } from './endpoint';
import { object, oneOf, optional } from './fields';

export const getPriceList = endpoint({
  id: 'getPriceList',
  note: "Every product on sale, at the pharmacy's own prices, with its offer and availability.",
  method: 'GET',
  path: 'search/v3/pricelist',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ format: optional(oneOf('xlsx', 'csv')) }),
  response: download,
});
