import { defineMessages } from '../../../core/messages';

export const signInText = defineMessages('signIn', {
  title: 'Ingresá a tu cuenta',
  username: 'Usuario',
  password: 'Contraseña',
  show: 'Mostrar contraseña',
  hide: 'Ocultar contraseña',
  remember: 'Recordarme',
  forgot: 'Olvidé mi contraseña',
  change: 'Cambiar contraseña',
  noUsername: 'Escribí tu usuario.',
  noPassword: 'Escribí tu contraseña.',
});
