import { eq } from 'drizzle-orm';
import { createKey, listKeys, revokeKey } from '../../../src/core/contract/operator/keys';
import { rightsOfScopes, SCOPES } from '../../../src/core/rules/staff';
import { defineEvent } from '../../platform/events';
import { route, type Context, type Route } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { conflict, invalid, notFound } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { digest, randomSecret, sameSecret } from '../../platform/secrets';
import { inSecretTurn } from '../turns';
import { operatorKeys } from './tables';

/** Lets a scanner, or a person, tell a leaked key for what it is. */
const PREFIX = 'botica_op_';

const keyChanged = defineEvent<{ name: string; change: 'created' | 'revoked' }>(
  'operatorKey.changed',
);

/** Looked up on every call, so that revoking is immediate on every instance. */
export async function findOperatorKey(
  call: Pick<Context, 'gateway' | 'request'>,
  key: string,
): Promise<{ name: string; scopes: string[] } | undefined> {
  const { db, localKey } = call.gateway;
  if (sameSecret(key, localKey)) return { name: 'botica command', scopes: [] };
  if (!key.startsWith(PREFIX)) return undefined;
  const isIt = eq(operatorKeys.keyDigest, digest(key));
  const [found] = await inSecretTurn(call, () => db.select().from(operatorKeys).where(isIt));
  return found;
}

export const operatorKeyRoutes: Route[] = [
  route(createKey, ({ db, input: { name, scopes = [] }, now }) =>
    db.transaction(async (tx) => {
      scopes.forEach(checkScope);
      if (!/^[a-z0-9][\w-]{0,39}$/i.test(name)) {
        throw invalid(
          say(
            "A key's name has 1 to 40 letters, digits, hyphens or underscores.",
            'El nombre lleva de 1 a 40 letras sin acento, números o guiones.',
          ),
        );
      }
      const key = PREFIX + randomSecret();
      const [created] = await tx
        .insert(operatorKeys)
        .values({ name, scopes, keyDigest: digest(key), createdAt: now })
        .onConflictDoNothing()
        .returning();
      if (!created)
        throw conflict(
          say(`There is already a key named "${name}".`, `Ya hay una clave llamada «${name}».`),
          'name_taken',
        );
      await keyChanged.publish(tx, {
        kunnr: null,
        now,
        data: { name, change: 'created' },
        after: { name, scopes },
      });
      return { name, key };
    }),
  ),

  route(listKeys, async ({ db }) => {
    const keys = await db.select().from(operatorKeys).orderBy(operatorKeys.createdAt);
    const rowList = keys.map(({ name, scopes, createdAt }) => ({
      name,
      scopes,
      createdAt: createdAt.toISOString(),
    }));
    return wholeList(rowList);
  }),

  route(revokeKey, ({ db, input: { name }, now }) =>
    db.transaction(async (tx) => {
      const [revoked] = await tx
        .delete(operatorKeys)
        .where(eq(operatorKeys.name, name))
        .returning();
      if (!revoked)
        throw notFound(
          say(
            `There is no key named "${name}". "botica key list" shows them.`,
            `La clave «${name}» ya no existe.`,
          ),
        );
      await keyChanged.publish(tx, {
        kunnr: null,
        now,
        data: { name, change: 'revoked' },
        before: { name, scopes: revoked.scopes },
      });
      return { name };
    }),
  ),
];

function checkScope(scope: string): void {
  if (rightsOfScopes([scope]).length > 0) return;
  const english = `There is no scope "${scope}". The scopes are: ${SCOPES.join(', ')}.`;
  throw invalid(say(english, `No existe el alcance «${scope}».`));
}
