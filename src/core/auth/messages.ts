import { defineMessages } from '../messages';

export const authText = defineMessages('auth', {
  needsHttps: 'Para ingresar, esta página tiene que abrirse con https.',
  filePage:
    'Esta página está abierta como archivo. Para ingresar, abrila desde un servidor, como http://localhost:8000.',
  notLinked: 'Este sitio no completó el vínculo. Ingresá a tu cuenta del sitio e intentá de nuevo.',
  popupBlocked:
    'El navegador bloqueó la ventana de ingreso. Probá otra vez para ingresar en esta pestaña.',
  staleAttempt: 'El ingreso venció. Intentá de nuevo.',
});
