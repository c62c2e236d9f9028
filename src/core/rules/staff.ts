/** What the distributor's staff and its keys may do. Each of the operator's calls names a right. */

/** The part before the dot is the right's scope. */
export const RIGHTS = [
  'console.open',
  'customers.read',
  'customers.credit',
  'customers.users',
  'customers.notify',
  'customers.view',
  'customers.import',
  'orders.read',
  'orders.place',
  'orders.change',
  'orders.dispatch',
  'orders.export',
  'billing.read',
  'billing.payments',
  'billing.documents',
  'returns.read',
  'returns.decide',
  'returns.recall',
  'catalogue.read',
  'catalogue.stock',
  'catalogue.edit',
  'content.edit',
  'settings.edit',
  'access.edit',
  'audit.read',
  'metrics.read',
  'backup.read',
] as const;
export type Right = (typeof RIGHTS)[number];

const EVERYONE = ['console.open', 'customers.read', 'orders.read', 'catalogue.read'] as const;

export const STAFF_ROLES = {
  Administración: RIGHTS,
  'Atención al cliente': [
    ...EVERYONE,
    ...(['customers.credit', 'customers.users', 'customers.notify', 'customers.view'] as const),
    ...(['orders.place', 'orders.change', 'billing.read'] as const),
    ...(['returns.read', 'returns.decide'] as const),
  ],
  Ventas: [
    ...EVERYONE,
    ...(['customers.view', 'orders.place', 'orders.change'] as const),
    ...(['billing.read', 'returns.read'] as const),
  ],
  Depósito: [
    ...EVERYONE,
    ...(['orders.change', 'orders.dispatch', 'catalogue.stock'] as const),
    ...(['returns.read', 'returns.recall'] as const),
  ],
  Cobranzas: [
    ...EVERYONE,
    ...(['customers.credit', 'customers.notify', 'customers.view', 'returns.read'] as const),
    ...(['billing.read', 'billing.payments', 'billing.documents'] as const),
  ],
} satisfies Record<string, readonly Right[]>;
export type StaffRole = keyof typeof STAFF_ROLES;
/** The one role that reaches only the customers assigned to it, and their branches. */
export const SALES: StaffRole = 'Ventas';

export const SCOPES = [
  'orders',
  'customers',
  'billing',
  'returns',
  'catalogue',
  'content',
  'settings',
  'access',
  'audit',
  'console',
  'metrics',
  'backup',
] as const;

/** A key's scope is a whole one, such as `orders`, or one right. A key with none has every right. */
export function rightsOfScopes(scopes: readonly string[]): readonly Right[] {
  if (scopes.length === 0) return RIGHTS;
  return RIGHTS.filter((right) =>
    scopes.some((scope) => right === scope || right.startsWith(`${scope}.`)),
  );
}

/** The right that each kind of import takes. */
export const IMPORT_RIGHTS = {
  products: 'catalogue.edit',
  stock: 'catalogue.stock',
  offers: 'catalogue.edit',
  discounts: 'catalogue.edit',
  customers: 'customers.import',
  centres: 'customers.import',
  holidays: 'customers.import',
  debts: 'billing.documents',
  invoices: 'billing.documents',
  balances: 'billing.documents',
  mentas: 'billing.documents',
  tickets: 'billing.documents',
  apf: 'customers.import',
  ecommerce: 'customers.import',
} as const satisfies Record<string, Right>;
export type ImportKind = keyof typeof IMPORT_RIGHTS;
