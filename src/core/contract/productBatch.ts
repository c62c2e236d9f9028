import { endpoint } from './endpoint';
import {
  array,
  lenient,
  limited,
  MAX_PAGE_SIZE,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { product } from './product';

/** What one code names: a `product`, or else a `fault`. */
const lookup = object({
  product: optional(product),
  /** Paths on the gateway, which need no token. */
  pictures: array(string),
  /** `product_not_found` or `ambiguous_code`. */
  fault: optional(object({ code: string, message: string })),
});
export type Lookup = Infer<typeof lookup>;

export const getProducts = endpoint({
  id: 'getProducts',
  note: "One row for each code, in the same order. A code is a product id, a barcode or the distributor's code. One that names no product, or several, does not stop the others.",
  method: 'POST',
  path: 'search/v3/materiales/getbycodes',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({
    codes: limited(
      array(lenient(text(40), (given) => (Number.isSafeInteger(given) ? String(given) : ''))),
      (codes) => codes.length <= MAX_PAGE_SIZE,
      { maxItems: MAX_PAGE_SIZE },
    ),
  }),
  response: object({ rowList: array(lookup) }),
});
