/** An offer is a product's discount tiers, so its id is the product's. */
import { MAX_QUANTITY } from '../rules/quantity';
import { filledCart } from './addMany';
import { download } from './download';
import { endpoint } from './endpoint';
import { integer, list, MAX_PAGE_SIZE, object, oneOf, optional, text } from './fields';
import { product } from './product';

const id = text(40);

export const OFFER_KINDS = ['unmissable', 'transfer', 'scale'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export const listOffers = endpoint({
  id: 'listOffers',
  note: 'The offers in stock: the unmissable first, then by discount.',
  method: 'GET',
  path: 'ofertas/v1/ofertas',
  needs: ['comprar:Consultar'],
  writes: false,
  shows: ['catalogue'],
  request: object({
    top: optional(integer(1, MAX_PAGE_SIZE)),
    /** From 1, in pages of `top`. */
    page: optional(integer(1, 1_000_000)),
    kind: optional(oneOf(...OFFER_KINDS)),
  }),
  response: list(product),
});

export const getOffer = endpoint({
  id: 'getOffer',
  method: 'GET',
  path: 'ofertas/v1/ofertas/{id}',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ id }),
  response: product,
});

export const getOfferImage = endpoint({
  id: 'getOfferImage',
  method: 'GET',
  path: 'ofertas/v1/ofertas/image/{id}',
  needs: ['comprar:Consultar'],
  writes: false,
  request: object({ id }),
  response: download,
});

export const orderOffer = endpoint({
  id: 'orderOffer',
  note: 'Adds to the cart: by default, what its line lacks to reach the offer.',
  method: 'POST',
  path: 'ofertas/v1/ofertapedido',
  needs: ['comprar:Generar'],
  writes: true,
  refreshes: ['cart'],
  takesKey: true,
  request: object({ id, quantity: optional(integer(1, MAX_QUANTITY)) }),
  response: filledCart,
});
