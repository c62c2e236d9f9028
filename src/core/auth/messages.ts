import { defineMessages } from '../messages';

export const authText = defineMessages('auth', {
  needsHttps: 'Para ingresar, esta página tiene que abrirse con https.',
  filePage: 'Esta página está abierta como archivo. Para ingresar, servila desde localhost.',
  popupBlocked:
    'El navegador bloqueó la ventana de ingreso. Probá otra vez para ingresar en esta pestaña.',
  staleAttempt: 'El ingreso venció. Intentá de nuevo.',
});
