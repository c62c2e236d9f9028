import { accessToken } from './tokens';

let last: Promise<unknown> = Promise.resolve();

/**
 * The user's name and page sizes travel in the token. If it cannot be renewed now, the next one
 * brings them. Renewals take turns, as one that is under way may have been answered before the change.
 */
export async function renewClaims(): Promise<void> {
  await (last = last
    .then(() => accessToken())
    .then((token) => accessToken(token ?? undefined))
    .catch(() => undefined));
}
