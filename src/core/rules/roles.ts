import { VIEW_NAMES } from './historyViews';

export const BUYING = [
  'comprar:Consultar',
  'comprar:Generar',
  'comprar:Generar:Upload',
  'comprar:Consultar:Transfer',
  'comprar:Consultar:Imperdibles',
] as const;

export const HISTORY = VIEW_NAMES.map((view) => `historial:Consultar:${view}` as const);

const MONEY = [
  'devoluciones:Consultar',
  'devoluciones:Generar',
  'gestion:LimiteCredito',
  'gestion:Deuda',
  'gestion:Menta',
  'Pagos:Consultar:Debin',
  'Pagos:Crear:Debin',
] as const;

const EVERYDAY = ['ayuda:Consultar', 'configuracion:Consultar', 'contacto:Consultar'] as const;

export const PERMISSIONS = [
  ...BUYING,
  ...HISTORY,
  ...MONEY,
  ...EVERYDAY,
  'marketplace:Consultar',
  'catalogo:Exportar',
  'usuarios:Consultar',
  'usuarios:Generar',
] as const;

/** A resource, an action and an optional sub-resource, joined by colons. */
export type Permission = (typeof PERMISSIONS)[number];

/** A token's `Perfil` claim: each resource's actions, as `Consultar` or `Consultar:pedidos`. */
export type Profile = Record<string, readonly string[]>;

export type Role = 'Titular' | 'Comprador' | 'Administrativo' | 'Consulta';

export const ROLES: Record<Role, readonly Permission[]> = {
  Titular: PERMISSIONS,
  Comprador: [
    ...BUYING,
    ...EVERYDAY,
    'historial:Consultar:pedidos',
    'marketplace:Consultar',
    'catalogo:Exportar',
  ],
  Administrativo: ['comprar:Consultar', ...HISTORY, ...MONEY, ...EVERYDAY],
  Consulta: ['comprar:Consultar', ...HISTORY, ...EVERYDAY],
};

export function toProfile(permissions: readonly Permission[]): Profile {
  const profile: Record<string, string[]> = {};
  for (const permission of permissions) {
    const [resource = '', ...action] = permission.split(':');
    (profile[resource] ??= []).push(action.join(':'));
  }
  return profile;
}
