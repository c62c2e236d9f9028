import { defineMessages } from '../../../../core/messages';

export const linksText = defineMessages('partnerLinks', {
  none: 'No hay sitios vinculados. Un vínculo se crea al aceptarlo desde un sitio asociado.',
  site: 'Sitio',
  account: 'Cuenta en el sitio',
  user: 'Usuario',
  created: 'Vinculado',
  lastUse: 'Último ingreso',
  actions: 'Acciones',
  end: 'Desvincular',
  endNamed: 'Desvincular {site} de {user}',
  endNote:
    'La cuenta {account} de ese sitio pierde el acceso en este momento. Sus pedidos quedan en el historial.',
  ended: 'Desvinculamos {site}.',
});
