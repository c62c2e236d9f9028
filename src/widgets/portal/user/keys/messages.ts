import { defineMessages } from '../../../../core/messages';

export const keysText = defineMessages('programKeys', {
  none: 'Todavía no hay claves. Creá una y cargala en tu programa de gestión.',
  areOff:
    'La droguería desactivó las claves de tu cuenta. Para usarlas, contactá a tu Ejecutivo de Cuentas.',
  name: 'Nombre',
  nameHint: 'El del programa o el equipo que la va a usar.',
  nameMissing: 'Escribí un nombre para la clave.',
  scopes: 'Permisos',
  quote: 'Cotizar',
  quoteHint: 'Ve tus precios y el stock.',
  order: 'Pedir',
  orderHint: 'Hace, cambia y cancela pedidos.',
  read: 'Consultar',
  readHint: 'Ve pedidos, repartos y facturas.',
  branches: 'Farmacias',
  everyBranch: 'Todas, incluso las que se agreguen',
  all: 'Todas',
  several: '{count} farmacias',
  created: 'Creada',
  madeBy: '{day}, por {name}',
  lastUse: 'Último uso',
  never: 'Nunca',
  suspended: 'Suspendida',
  suspendedNote: '{name} ya no es titular sin límites. Creá otra clave.',
  create: 'Crear clave',
  unanswered:
    'No hubo respuesta, y la clave pudo haberse creado. Si aparece en la lista, revocala y creá otra.',
  copyTitle: 'Copiá tu clave',
  copyNote:
    'No la vamos a mostrar de nuevo. Quien la tenga actúa en nombre de tu farmacia: cuidala como una contraseña.',
  keyOf: 'Clave de {name}',
  copy: 'Copiar',
  copied: 'Copiamos la clave.',
  done: 'Ya la guardé',
  actions: 'Acciones',
  revoke: 'Revocar',
  revokeNamed: 'Revocar {name}',
  revokeNote:
    'El programa que la usa pierde el acceso en este momento. Sus pedidos quedan en el historial.',
  revoked: 'La clave {name} ya no funciona.',
});
