import type { Permission, Profile } from './roles';

export type { Permission, Profile };

/** Whether the profile holds any of the permissions, in any letter case. */
export function can(profile: Profile, ...permissions: readonly Permission[]): boolean {
  return Object.entries(profile).some(([resource, actions]) =>
    actions.some((action) => {
      const held = `${resource}:${action}`.toLowerCase();
      return permissions.some((permission) => permission.toLowerCase() === held);
    }),
  );
}
