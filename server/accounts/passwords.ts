import { hash, verify } from '@node-rs/argon2';
import { and, eq, isNull } from 'drizzle-orm';
import type { Db } from '../platform/database/Database';
import type { User } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { randomSecret } from '../platform/secrets';
import { users } from './tables';

const WRONG = 'Ingresaste un usuario incorrecto, contraseña incorrecta o ambos. Intenta de nuevo.';

let decoyHash: Promise<string> | undefined;

export function hashPassword(password: string): Promise<string> {
  return hash(password);
}

/** The user whose credentials these are. An unknown name takes as long to refuse as a known one. */
export async function checkCredentials(
  db: Db,
  { username = '', password = '' }: { username?: string; password?: string },
  now: Date,
): Promise<User> {
  const [user] = await db
    .select()
    .from(users)
    .where(and(eq(users.username, username.trim().toLowerCase()), isNull(users.removedAt)));
  const expected = user?.passwordHash ?? (await (decoyHash ??= hash(randomSecret())));
  if (!(await verify(expected, password)) || !user) throw invalid(WRONG, 'invalid_grant');
  if (user.passwordExpiresAt && user.passwordExpiresAt <= now) {
    throw invalid('Tu contraseña venció. Cambiala para poder ingresar.', 'expired_password');
  }
  return user;
}
