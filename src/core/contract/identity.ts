import { endpoint, NOT_ON_SCREEN, REMOVES } from './endpoint';
import { boolean, nothing, number, object, optional, string, text, type Infer } from './fields';

export const CLIENT_ID = 'botica';
export const SCOPE = 'openid dds_be offline_access';

const field = optional(text(4000));

const tokens = object({
  access_token: string,
  /** This gateway always says `Bearer`. A partner's own may leave it out. */
  token_type: optional(string),
  refresh_token: string,
  expires_in: number,
});
export type Tokens = Infer<typeof tokens>;

export const requestToken = endpoint({
  id: 'requestToken',
  method: 'POST',
  path: 'identity/connect/token',
  needs: 'anyone',
  writes: true,
  body: 'form',
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat starts one more session, or gives the same successor of a refresh token.',
  request: object({
    grant_type: string,
    client_id: field,
    client_secret: field,
    scope: field,
    username: field,
    password: field,
    remember: optional(boolean),
    token: field,
    refresh_token: field,
    code: field,
    code_verifier: field,
  }),
  response: tokens,
});

export const revokeToken = endpoint({
  id: 'revokeToken',
  method: 'POST',
  path: 'identity/connect/revocation',
  needs: 'anyone',
  writes: true,
  body: 'form',
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ token: string }),
  response: nothing,
});

export const signOutEverywhere = endpoint({
  id: 'signOutEverywhere',
  note: "Signs the user out of the portal and of every partner's site, in every browser.",
  method: 'POST',
  path: 'identity/sessions/end',
  needs: 'user',
  writes: true,
  refreshes: 'The hub closes the connections of the sessions that end.',
  repeats: REMOVES,
  request: nothing,
  response: nothing,
});

/** The sign-in window that partners' pages open. It answers with a page, not with JSON. */
export const AUTHORIZE_PATH = 'identity/connect/authorize';
