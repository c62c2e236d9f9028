/** What stands beside the cart: reminders, last week's missing items, named lists and credit. */
import { MAX_QUANTITY } from '../rules/quantity';
import { filledCart } from './addMany';
import { endpoint, REMOVES, SETS } from './endpoint';
import {
  integer,
  list,
  nothing,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';
import { product } from './product';

const paged = object({ pageSetting: optional(pageSetting) });

export const getReminders = endpoint({
  id: 'getReminders',
  method: 'POST',
  path: 'pedidos/v2/shoppingcart/getreminders',
  needs: ['comprar:Consultar'],
  writes: false,
  request: paged,
  response: list(product),
});

const missingItem = object({
  product,
  orderNumber: string,
  createdAt: string,
  /** The units that the order lacked, and those to ask for again. */
  missing: number,
  quantity: number,
});
export type MissingItem = Infer<typeof missingItem>;

export const listMissing = endpoint({
  id: 'listMissing',
  method: 'POST',
  path: 'pedidos/v1/lastweekmissing/lastweek',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists', 'orders', 'catalogue'],
  request: paged,
  response: list(missingItem),
});

const missingSummary = object({ totalProducts: number, totalUnits: number, inStock: number });

export const getMissingSummary = endpoint({
  id: 'getMissingSummary',
  method: 'GET',
  path: 'pedidos/v1/lastweekmissing/getlastweekmissingsummary',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists', 'orders', 'catalogue'],
  request: nothing,
  response: missingSummary,
});

export const setMissingQuantity = endpoint({
  id: 'setMissingQuantity',
  note: 'Changes nothing in the cart until the items are sent. 0 takes the item off the list.',
  method: 'POST',
  path: 'pedidos/v1/lastweekmissing/updatequantity',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: SETS,
  request: object({ idProduct: text(40), quantity: integer(0, MAX_QUANTITY) }),
  response: missingSummary,
});

export const sendMissing = endpoint({
  id: 'sendMissing',
  note: 'Moves the missing items into the cart. Sending twice adds them once.',
  method: 'POST',
  path: 'pedidos/v1/lastweekmissing/processlastweeksmissing',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  repeats: 'What is in the cart no longer counts as missing.',
  request: nothing,
  response: filledCart,
});

export const MAX_LIST_NAME = 60;

const namedList = object({
  id: number,
  name: string,
  totalProducts: number,
  totalUnits: number,
  savedAt: string,
});
export type NamedList = Infer<typeof namedList>;

const listId = object({ id: integer(1, Number.MAX_SAFE_INTEGER) });

export const getNamedLists = endpoint({
  id: 'getNamedLists',
  method: 'GET',
  path: 'pedidos/v1/lists',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists'],
  request: nothing,
  response: list(namedList),
});

export const getNamedList = endpoint({
  id: 'getNamedList',
  note: "A saved list's products, at today's prices and stock.",
  method: 'GET',
  path: 'pedidos/v1/lists/{id}',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['lists', 'catalogue'],
  request: listId,
  response: list(object({ product, quantity: number })),
});

export const saveNamedList = endpoint({
  id: 'saveNamedList',
  note: "Saves the cart's lines and reminders, in place of any list with that name.",
  method: 'POST',
  path: 'pedidos/v1/lists',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: 'A repeat replaces the list of that name.',
  request: object({ name: text(MAX_LIST_NAME) }),
  response: namedList,
});

export const addNamedList = endpoint({
  id: 'addNamedList',
  method: 'POST',
  path: 'pedidos/v1/lists/{id}/addtocart',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  takesKey: true,
  request: listId,
  response: filledCart,
});

export const removeNamedList = endpoint({
  id: 'removeNamedList',
  method: 'DELETE',
  path: 'pedidos/v1/lists/{id}',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['lists'],
  repeats: REMOVES,
  request: listId,
  response: nothing,
});

export const getFreeCredit = endpoint({
  id: 'getFreeCredit',
  note: 'In pesos, before the order that is being made.',
  method: 'GET',
  path: 'pedidos/v1/shoppingcart/freecredit',
  needs: ['comprar:Generar'],
  writes: false,
  shows: ['payments', 'orders', 'status'],
  request: nothing,
  response: object({ freeCredit: number }),
});
