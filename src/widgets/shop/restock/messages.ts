import { defineMessages } from '../../../core/messages';

export const restockText = defineMessages('restock', {
  title: 'Reposición sugerida',
  lead: 'Según tus pedidos de los últimos seis meses. Nada se pide hasta que confirmes el carrito.',
  why: 'Por qué',
  amount: 'Sin IVA',
  nothingDue: 'Por ahora no hay nada para reponer.',
  noHistory:
    'Todavía no conocemos tu ritmo. Te sugerimos un producto cuando lo pediste tres veces o más, a lo largo de al menos dos semanas.',
  summary: '{products} prod. · {units} u. · {amount} +\u00a0IVA',
  more: 'Hay {count} más, que aparecen cuando agregues estos.',
  add: 'Agregar al carrito',
  fitted: 'Por sus condiciones de venta, se agregan {units} u.',
  notAQuantity: 'Revisá la cantidad de {product}: va un número de 0 a 9999.',
  silence: 'No sugerir más {product}',
  justSilenced: 'Silenciaste {product}',
  undo: 'Deshacer',
  silenced: 'Silenciados ({count})',
  silencedTitle: 'Productos silenciados',
  silencedLead: 'No se le sugieren a nadie de esta farmacia.',
  noneSilenced: 'No hay productos silenciados.',
  restore: 'Volver a sugerir',
  restoreProduct: 'Volver a sugerir {product}',
});
