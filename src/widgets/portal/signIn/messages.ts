import { defineMessages } from '../../../core/messages';

export const passwordText = defineMessages('password', {
  welcome: 'Pedidos, facturas y pagos de tu farmacia.',
  backToSignIn: 'Volver a ingresar',
  forgotTitle: 'Recuperá tu contraseña',
  forgotLead: 'Escribí el email de tu usuario y te mandamos un enlace para elegir una nueva.',
  email: 'Email',
  sendLink: 'Enviar enlace',
  linkSent:
    'Si {email} es el email de un usuario, en unos minutos le llega un enlace que vence en una hora. Revisá también el correo no deseado.',
  resetTitle: 'Reestablecer contraseña',
  newTitle: 'Crea tu contraseña',
  noLink: 'El enlace está incompleto. Abrilo de nuevo desde el email, o pedí otro.',
  askAgain: 'Pedir un enlace nuevo',
  linkRule: 'De 8 a 16 caracteres, con un número, una minúscula y una mayúscula.',
  save: 'Guardar contraseña',
  saved: 'Tu contraseña quedó guardada. Ya podés ingresar.',
  changeTitle: 'Cambiar contraseña',
  expiredLead: 'Tu contraseña venció. Elegí una nueva para seguir.',
  changeLead: 'Al cambiarla se cierran tus sesiones en otros equipos.',
  noUser: 'Ingresá primero con tu usuario y tu contraseña actual.',
  current: 'Contraseña actual',
  new: 'Nueva contraseña',
  repeat: 'Repetir nueva contraseña',
  changeRule: 'De 8 a 16 letras o números, con al menos una mayúscula.',
  changed: '¡Contraseña cambiada con éxito!',
});
