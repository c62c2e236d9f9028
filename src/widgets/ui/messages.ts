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
  notLoaded: 'No pudimos cargar esta sección. Revisá tu conexión.',
});
