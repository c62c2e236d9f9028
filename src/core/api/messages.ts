import { defineMessages } from '../messages';

export const apiText = defineMessages('api', {
  generic: 'Ha ocurrido un error.',
  unreachable: 'No hay conexión con la droguería. Conservamos lo que cargaste.',
  notJson: 'Received non-JSON response',
  tokenRefused: 'Error al obtener el token. Código respuesta',
  tokenSilent: 'No hay respuesta al obtener el token',
  signedOut: 'Tu sesión terminó. Ingresá de nuevo.',
});
