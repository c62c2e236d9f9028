import { defineMessages } from '../../../core/messages';

export const scanLogText = defineMessages('scanLog', {
  title: 'Escaneos',
  ready: 'Escaneá un código: cada lectura suma una unidad.',
  counts: 'Agregados: {added}',
  failures: 'Con error: {failed}',
  waiting: 'Agregando…',
  added: '+{added} · {units} en el carrito',
  counted: '{count} escaneadas',
  undone: 'Deshecho',
  undo: 'Deshacer el escaneo de {product}',
  all: 'Ver todos ({count})',
  latest: 'Ver los últimos',
});

export const scanWaitText = defineMessages('scans', {
  offline: 'Sin conexión. Se agrega cuando vuelva.',
});
