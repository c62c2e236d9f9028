/** The values that each attribute takes, the default first. An attribute with one value is free text. */
export const ATTRIBUTE_VALUES: Record<string, Record<string, string[]> | undefined> = {
  'botica-search': { query: ['ibuprofeno'], type: ['All', 'Offers', 'Unmissable'] },
  'botica-cart': { mode: ['panel', 'dropdown', 'page'] },
  'botica-buy-button': { code: ['2100072151070'], layout: ['full', 'compact'] },
  'botica-returns': { tab: ['historic', 'leftovers', 'expired', 'commodities', 'missing'] },
  'botica-notifications': { mode: ['dropdown', 'page'] },
  'botica-history': {
    view: ['pedidos', 'facturas', 'precios', 'repartos', 'apf', 'javit', 'backorder', 'transfer'],
  },
  // `routing="history"` is left out: it would take over this page's address.
  'botica-portal': { path: ['/home'] },
};
