import type { PERMISSIONS } from './roles';

/** A resource, an action and an optional sub-resource, joined by colons. */
export type Permission = (typeof PERMISSIONS)[number];

/** A token's `Perfil` claim: each resource's actions, as `Consultar` or `Consultar:pedidos`. */
export type Profile = Record<string, readonly string[]>;

/** Whether the profile holds any of the permissions, in any letter case. */
export function can(profile: Profile, ...permissions: readonly Permission[]): boolean {
  return Object.entries(profile).some(([resource, actions]) =>
    actions.some((action) => {
      const held = `${resource}:${action}`.toLowerCase();
      return permissions.some((permission) => permission.toLowerCase() === held);
    }),
  );
}
