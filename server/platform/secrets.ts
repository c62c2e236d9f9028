import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Random secrets are stored as this digest. Passwords, which can be guessed, get argon2. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url');
}

export function sameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(Buffer.from(digest(given)), Buffer.from(digest(expected)));
}
