import { defineMessages } from '../../../../core/messages';

export const branchText = defineMessages('fileBranches', {
  about: 'Un pedido por sucursal · Confirmados: {placed} de {total}',
  orders: 'Pedidos por sucursal',
  branch: 'Sucursal',
  status: 'Estado',
  lines: 'Líneas',
  faltas: 'Faltas',
  units: 'Unidades',
  total: 'Total',
  action: 'Detalle',
  waiting: 'Sin confirmar',
  blocked: 'No se puede confirmar',
  placed: 'Pedido N.º {orderNumber}',
  review: 'Revisar',
  see: 'Ver',
  open: '{action} el pedido de {name}',
  unplaced:
    'Líneas sin sucursal: {count}. No se piden, salvo que las asignes antes de confirmar esa sucursal.',
  unplacedLines: 'Líneas sin sucursal',
  line: 'Línea {line}',
  severalLines: '{count} líneas, desde la {line}',
  choose: 'Elegí la sucursal',
  branchOf: 'Sucursal de la línea {line}',
  assign: 'Asignar',
  assignLine: 'Asignar la línea {line}',
  discardRest: 'Descartar estas líneas',
});
