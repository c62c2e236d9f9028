/** What a pharmacy is likely to need again. Nothing here makes an order. */
import { MAX_QUANTITY } from '../rules/quantity';
import { filledCart } from './addMany';
import { endpoint, SETS } from './endpoint';
import {
  array,
  boolean,
  integer,
  limited,
  list,
  nothing,
  number,
  object,
  optional,
  string,
  text,
  type Infer,
} from './fields';
import { product } from './product';

export const MAX_SUGGESTIONS = 200;

/** `suggested` units go on top of `cartUnits`. `why` is fit to show. */
const suggestion = object({ ...product.shape, suggested: number, why: string });
export type Suggestion = Infer<typeof suggestion>;

const suggestions = object({
  ...list(suggestion).shape,
  /** False while no product has been bought often enough to show a rhythm. */
  hasHistory: boolean,
  /** How many products the pharmacy has silenced. */
  silenced: number,
  /** The number of the pharmacy's latest order, or 0. */
  afterOrder: number,
});
export type Suggestions = Infer<typeof suggestions>;

export const getSuggestions = endpoint({
  id: 'getSuggestions',
  note: 'Faltas that are back in stock, and then what is due. It lists the first 200 of `totalRows`.',
  method: 'POST',
  path: 'pedidos/v2/suggestions',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['orders', 'catalogue', 'lists'],
  request: nothing,
  response: suggestions,
});

const raisedLine = object({ idProduct: text(40), cartUnits: integer(1, MAX_QUANTITY) });

export const addSuggestions = endpoint({
  id: 'addSuggestions',
  note: "Raises each product's line in the cart to `cartUnits`. `afterOrder` is that of the suggestions: if one of the products has been ordered since, the call gets 409.",
  method: 'POST',
  path: 'pedidos/v2/suggestions/addtocart',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: 'It raises lines to a quantity, so a repeat adds nothing.',
  request: object({
    lines: limited(array(raisedLine), (lines) => lines.length <= MAX_SUGGESTIONS, {
      maxItems: MAX_SUGGESTIONS,
    }),
    afterOrder: optional(integer(0, Number.MAX_SAFE_INTEGER)),
  }),
  response: filledCart,
});

export const setSilenced = endpoint({
  id: 'setSilenced',
  note: "Stops suggesting a product to all the pharmacy's users, or starts again.",
  method: 'POST',
  path: 'pedidos/v2/suggestions/silence',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: SETS,
  request: object({ idProduct: text(40), isSilenced: boolean }),
  response: nothing,
});

export const listSilenced = endpoint({
  id: 'listSilenced',
  note: 'The latest first, and at most 2,000 of `totalRows`.',
  method: 'GET',
  path: 'pedidos/v2/suggestions/silenced',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists'],
  request: nothing,
  response: list(product),
});
