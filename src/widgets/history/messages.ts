import { defineMessages } from '../../core/messages';
import { STATUS_NAMES } from '../../core/rules/statusNames';

export const statusText = defineMessages('status', STATUS_NAMES);

/** Each view's name. */
export const viewText = defineMessages('historyView', {
  pedidos: 'Pedidos',
  facturas: 'Facturas',
  precios: 'Precios',
  repartos: 'Repartos',
  apf: 'APF y obras sociales',
  javit: 'Javit',
  backorder: 'Backorder',
  transfer: 'Transfer',
});

export type ViewName = keyof typeof viewText;

export const historyText = defineMessages('history', {
  unknownView: 'No existe el historial «{view}».',
  empty: 'No hay resultados entre el {from} y el {to}.',
  emptySearch: 'No hay resultados para «{text}» entre el {from} y el {to}.',
  numbered: '{name} N.º {number}',
  lines: 'Productos',
  date: 'Fecha',
  status: 'Estado',
  product: 'Producto',
  units: 'Unidades',
  unitPrice: 'Precio unitario',
  amount: 'Importe',
  withTax: 'Importe con IVA',
  total: 'Total',
  handover: 'Entrega',
  sent: 'Envío a la farmacia',
  pickUp: 'Retiro en droguería',
  cutoff: 'Cierre',

  order: 'Pedido',
  findOrder: 'Número, producto o laboratorio',
  orderedBy: 'Usuario',
  ordered: 'Pedidas',
  confirmed: 'Confirmadas',
  shortLines: 'Faltas: {count}',
  short: 'Productos con faltas: {count}. Lo que falta no se factura.',
  missing: 'Faltan {units}: {reason}',
  stock: 'sin stock',
  limit: 'límite de venta',
  notForSale: 'no se comercializa',
  gln: 'requiere GLN',

  reorderAll: 'Agregar todo al carrito',
  reorderChosen: 'Agregar {count} al carrito',
  otherBranch: 'Es de otra sucursal. Los productos van al carrito de la cuenta {kunnr}.',
  added: 'En el carrito: {units}',
  adjusted: 'En el carrito, ajustado a las condiciones de venta: {units}',
  reminder: 'Sin stock: quedó como recordatorio',

  invoice: 'Factura',
  findInvoice: 'Número, producto o lote',
  dueOn: 'Vencimiento',
  net: 'Neto',
  tax: 'IVA',
  lot: 'Lote {lot}',
  expires: 'vence {day}',
  pdf: 'Descargar PDF',
  pdfOf: 'PDF de la factura {number}',

  delivery: 'Reparto',
  centre: 'Centro',
  orders: 'Pedidos',
  invoices: 'Facturas',
  dispatchedAt: 'Despachado',
  deliveredAt: 'Entregado',
  nextCutoffs: 'Próximos cierres',
  noCutoff: 'Sin información',
  underWay: 'Repartos activos',
  noneUnderWay: 'No hay repartos en curso.',
  moreUnderWay: 'Y {count} más.',

  findProduct: 'Producto, laboratorio o código',
  prices: 'Historial de precios',
  pvp: 'PVP',
  previousPvp: 'PVP anterior',
  change: 'Variación',
  firstPrice: 'Precio inicial',
  yourPrice: 'Tu precio',
  noPrices: 'Este producto no tiene precios.',
  priceChart: 'PVP de {product}: de {first} el {from} a {last} el {to}',

  settlement: 'Liquidación',
  findSettlement: 'Obra social, número o concepto',
  insurer: 'Obra social',
  period: 'Período',
  concept: 'Concepto',
  prescriptions: 'Recetas',

  findEcommerce: 'Número, comprador o producto',
  channel: 'Canal',
  buyer: 'Comprador',
  newStatus: 'Cambiar el estado',
  saveStatus: 'Guardar estado',
  statusSaved: 'El pedido quedó como «{status}».',

  pendingUnits: 'Pendientes',
  backOrderOf: 'Backorder del pedido N.º {number}',
  backOrderNote: 'Lo pendiente no se envía ni se factura hasta que lo pidas de nuevo.',
  reorderedIn: 'Pedido de nuevo en el N.º {number}',

  labs: 'Laboratorios',
  saved: 'Ahorro sobre el PVP',
  transferOf: 'Transfers del pedido N.º {number}',
});
