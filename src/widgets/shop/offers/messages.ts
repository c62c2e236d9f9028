import { defineMessages } from '../../../core/messages';

export const offerText = defineMessages('offers', {
  title: 'Ofertas destacadas',
  seeAll: 'Ver todas las ofertas',
  kinds: 'Tipo de oferta',
  all: 'Todas',
  unmissable: 'Imperdibles',
  transfer: 'Transfers',
  scale: 'Escalas',
  empty: 'No hay ofertas vigentes.',
  from: 'c/u desde {units} u.',
  each: 'c/u',
  outOfReach: 'Tu límite de compra no alcanza las {units} u. de la oferta.',
  plusTax: '+ IVA',
  until: 'Hasta el {day}',
  add: 'Agregar {units} u.',
  addOffer: 'Agregar {units} u. de {product}',
});
