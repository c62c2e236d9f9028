import { defineMessages } from '../../core/messages';

export const uiText = defineMessages('ui', {
  loading: 'Cargando…',
  retry: 'Reintentar',
  close: 'Cerrar',
  cancel: 'Cancelar',
  processing: 'Procesando...',
  previous: 'Página anterior',
  next: 'Página siguiente',
  range: '{from}–{to} de {total}',
  signIn: 'Ingresar',
  signInPrompt: 'Ingresá con la cuenta de tu farmacia.',
  forbidden: 'Tu usuario no tiene permiso para ver esto.',
  siteForbidden: 'Este sitio no tiene permiso para esto. Usá el portal de la droguería.',
  notLoaded: 'No pudimos cargar esta sección. Revisá tu conexión.',
});
