import { defineMessages } from '../../core/messages';

export const notificationText = defineMessages('notifications', {
  title: 'Notificaciones',
  withUnread: 'Notificaciones: {count} sin leer',
  one: 'Notificación',
  noneNew: 'No hay notificaciones nuevas',
  none: 'Todavía no hay notificaciones.',
  seeAll: 'Ver todas',
  onlyUnread: 'Solo sin leer',
  unread: 'Sin leer',
  readAll: 'Marcar todas como leídas',
  follow: 'Ver el detalle',
});
