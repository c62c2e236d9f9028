import { defineMessages } from '../messages';

export const authText = defineMessages('auth', {
  needsHttps: 'Para ingresar, esta página tiene que abrirse con https.',
  popupBlocked: 'El navegador bloqueó la ventana de ingreso. Te llevamos a ingresar en esta.',
  staleAttempt: 'El ingreso venció. Intentá de nuevo.',
});
