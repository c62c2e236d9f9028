import {
  getOrderDetail,
  getTransferDetail,
  searchOrders,
  searchTransfers,
  type PastOrder,
} from '../../../src/core/contract/orderHistory';
import { orderStatusOf, STATUS_NAMES } from '../../../src/core/rules/statusNames';
import type { SheetColumn } from '../../platform/documents/workbook';
import { route, type Route } from '../../platform/http/route';
import { branchListRoutes } from '../branchListRoutes';
import { HANDOVER_COLUMN, TOTAL_COLUMNS } from './common';
import { findOrder, findOrders } from './findOrders';

const ORDER_COLUMNS: SheetColumn<PastOrder>[] = [
  { header: 'Pedido', value: (order) => order.orderNumber },
  { header: 'Fecha', kind: 'moment', value: (order) => order.createdAt },
  { header: 'Usuario', value: (order) => order.orderedBy },
  {
    header: 'Estado',
    value: (order) => STATUS_NAMES[orderStatusOf(order)],
  },
  HANDOVER_COLUMN,
  { header: 'Reparto', value: (order) => order.deliveryNumber },
  { header: 'Factura', value: (order) => order.invoiceNumbers.join(', ') },
  { header: 'Productos', value: (order) => order.totalProducts },
  { header: 'Con faltas', value: (order) => order.shortLines },
  ...TOTAL_COLUMNS,
];

export const orderHistoryRoutes: Route[] = [
  ...branchListRoutes(searchOrders, (context) => findOrders(context, 'all'), {
    name: 'Pedidos',
    columns: ORDER_COLUMNS,
  }),
  route(getOrderDetail, (context) => findOrder(context, 'all')),

  ...branchListRoutes(searchTransfers, (context) => findOrders(context, 'transfer'), {
    name: 'Transfers',
    columns: [
      ...ORDER_COLUMNS,
      { header: 'Ahorro sobre el PVP', kind: 'money', value: (transfer) => transfer.saved },
      { header: 'Laboratorios', value: (transfer) => transfer.labs },
    ],
  }),
  route(getTransferDetail, (context) => findOrder(context, 'transfer')),
];
