import { defineMessages } from '../../../core/messages';

export const homeText = defineMessages('home', {
  greeting: 'Hola, {name}',
  banners: 'Promociones',
  banner: 'Promoción {page} de {count}',
  cutoffs: 'Próximos cierres',
  cutoffsLead: 'Lo que confirmes antes de un cierre sale en ese reparto.',
  noCutoffs: 'Sin información',
  today: 'Hoy',
  tomorrow: 'Mañana',
  closesIn: 'Cierra en {time}',
  popular: 'Búsquedas populares',
  popularLead: 'Lo que más pidieron las farmacias últimamente.',
  noPopular: 'Van a aparecer con los primeros pedidos.',
  news: 'Novedades de Esencia',
  allNews: 'Ver todas',
});
