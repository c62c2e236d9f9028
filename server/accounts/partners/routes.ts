import { eq, getTableColumns, sql } from 'drizzle-orm';
import {
  addPartner,
  listPartners,
  removePartner,
} from '../../../src/core/contract/operator/partners';
import type { Permission } from '../../../src/core/rules/permissions';
import { BUYING, HISTORY, PERMISSIONS } from '../../../src/core/rules/roles';
import { route, type Route } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { conflict, invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { partnerChanged } from '../events';
import { linkSecrets, partnerLinks, partnerLooks, partners } from '../tables';

const under = (resource: string): Permission[] =>
  PERMISSIONS.filter((permission) => permission.startsWith(`${resource}:`));

const GROUPS = new Map<string, readonly Permission[]>([
  ['buying', BUYING],
  ['history', HISTORY],
  ['returns', under('devoluciones')],
  ['management', under('gestion')],
  ['payments', under('Pagos')],
  ['all', PERMISSIONS],
]);

export const partnerRoutes: Route[] = [
  route(listPartners, async ({ db }) => {
    const rowList = await db
      .select({
        ...getTableColumns(partners),
        accent: partnerLooks.accent,
        hasLogo: sql<boolean>`${partnerLooks.logoUrl} is not null`,
        hasLinkSecret: sql<boolean>`${linkSecrets.partnerKey} is not null`,
        linkCount: db.$count(partnerLinks, eq(partnerLinks.partnerKey, partners.key)),
      })
      .from(partners)
      .leftJoin(partnerLooks, eq(partnerLooks.partnerKey, partners.key))
      .leftJoin(linkSecrets, eq(linkSecrets.partnerKey, partners.key))
      .orderBy(partners.key);
    return wholeList(rowList);
  }),

  route(addPartner, ({ db, input, now }) => {
    const { key } = input;
    if (!/^[a-z][a-z\d-]+$/.test(key)) {
      throw invalid(
        say(
          `The key "${key}" must be lower-case letters, digits or hyphens.`,
          'La clave lleva solo minúsculas sin acento, números o guiones.',
        ),
      );
    }
    if (!input.name.trim() || input.origins.length === 0 || input.allow.length === 0) {
      throw invalid(
        say(
          'A partner needs a name, an origin and something that it is allowed.',
          'Un socio necesita un nombre, un sitio y al menos un permiso.',
        ),
      );
    }
    const fields = {
      key,
      name: input.name.trim(),
      origins: [...new Set(input.origins.map(readOrigin))],
      permissions: [...new Set(input.allow.flatMap(readPermissions))],
    };
    return db.transaction(async (tx) => {
      const [added] = await tx.insert(partners).values(fields).onConflictDoNothing().returning();
      if (!added)
        throw conflict(
          say(`The partner ${key} exists: remove it first.`, `El socio ${key} ya existe.`),
          'partner_exists',
        );
      await partnerChanged.publish(tx, {
        kunnr: null,
        now,
        data: { key, change: 'added' },
        after: added,
      });
      return added;
    });
  }),

  route(removePartner, ({ db, input: { key }, now }) =>
    db.transaction(async (tx) => {
      const [removed] = await tx.delete(partners).where(eq(partners.key, key)).returning();
      if (!removed)
        throw notFound(
          say(
            `There is no partner ${key}. "botica partner list" shows them.`,
            `El socio ${key} ya no existe.`,
          ),
        );
      await partnerChanged.publish(tx, {
        kunnr: null,
        now,
        data: { key, change: 'removed' },
        before: removed,
      });
      return removed;
    }),
  ),
];

/** A path is refused, not dropped: whoever writes one expects it to limit the partner. */
function readOrigin(written: string): string {
  if (written === 'loopback') return written;
  if (/^https?:\/\/[^/*?#@\s]+\/?$/i.test(written) && URL.canParse(written)) {
    return new URL(written).origin;
  }
  throw invalid(
    say(
      `"${written}" is not an origin like https://shop.example.com, with no path or *.`,
      `«${written}» no es un sitio como https://tienda.example.com, sin ruta ni *.`,
    ),
  );
}

function readPermissions(written: string): readonly Permission[] {
  const name = written.toLowerCase();
  const allowed = GROUPS.get(name) ?? PERMISSIONS.filter((known) => known.toLowerCase() === name);
  if (allowed.length > 0) return allowed;
  const groups = [...GROUPS.keys()].join(', ');
  throw invalid(
    say(
      `"${written}" is neither a permission nor one of: ${groups}.`,
      `No existe el permiso «${written}».`,
    ),
  );
}
