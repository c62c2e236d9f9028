/** A pharmacy's histories, in the order of their tabs. Each name is also a permission and a `view`. */
export const HISTORY_VIEWS = {
  pedidos: 'Pedidos',
  facturas: 'Facturas',
  precios: 'Precios',
  repartos: 'Repartos',
  apf: 'APF y obras sociales',
  javit: 'Javit',
  backorder: 'Backorder',
  transfer: 'Transfer',
};

export type ViewName = keyof typeof HISTORY_VIEWS;

export const VIEW_NAMES = Object.keys(HISTORY_VIEWS) as ViewName[];
