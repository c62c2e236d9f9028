/** How a member of staff signs in. Only the distributor's own pages may make these calls. */
import { endpoint, NOT_ON_SCREEN, SETS } from '../endpoint';
import { boolean, nothing, number, object, optional, string, text, type Infer } from '../fields';
import { READS, WRITES } from './shared';
import { member } from './staff';

const OPEN = { method: 'POST', needs: 'anyone', writes: true, refreshes: NOT_ON_SCREEN } as const;

const secret = text(300);
/** The captcha's, where the gateway has one. */
const token = optional(text(10_000));
/** The authenticator app's six digits. */
const code = text(20);
const credentials = { username: text(300), password: secret, code: optional(code), token };

const tokens = object({ access_token: string, refresh_token: string, expires_in: number });
export type StaffTokens = Infer<typeof tokens>;

/** It is refused on another's site, where no form should ask for a password. */
export const getConsoleSite = endpoint({
  method: 'GET',
  path: 'identity/staff/site',
  needs: 'anyone',
  writes: false,
  request: nothing,
  response: object({ companyName: string }),
});

/** Without the `code` that a member needs, a right password gets 400 `code_required`. */
export const signInAsStaff = endpoint({
  ...OPEN,
  path: 'identity/staff/token',
  repeats: 'A repeat starts one more session.',
  request: object(credentials),
  response: tokens,
});

export const renewStaffToken = endpoint({
  ...OPEN,
  path: 'identity/staff/refresh',
  repeats: 'For a minute, a repeat gets the same successor.',
  request: object({ refresh_token: secret }),
  response: tokens,
});

/** Expired or not. It ends every session of theirs, and starts a new one. */
export const changeStaffPassword = endpoint({
  ...OPEN,
  path: 'identity/staff/password/change',
  repeats: 'A repeat is refused, as the password is no longer that one.',
  request: object({ ...credentials, newPassword: secret, confirmPassword: secret }),
  response: tokens,
});

/** It answers alike whether or not the address is known. */
export const forgotStaffPassword = endpoint({
  ...OPEN,
  path: 'identity/staff/password/forgot',
  repeats: 'A repeat mails one more link, up to three in an hour.',
  request: object({ email: text(300), token }),
  response: nothing,
});

/** `link` is the token of a mailed link. */
export const setStaffPassword = endpoint({
  ...OPEN,
  path: 'identity/staff/password',
  repeats: 'A link works once.',
  request: object({ link: secret, password: secret, confirmPassword: secret }),
  response: object({ username: string }),
});

const me = object({
  ...member.shape,
  companyName: string,
  /** A second factor is required and they have none, so every other call is refused. */
  mustAddSecondFactor: boolean,
});
export type Me = Infer<typeof me>;

export const getMe = endpoint({
  ...READS,
  method: 'GET',
  path: 'operator/v1/me',
  rights: ['console.open'],
  request: nothing,
  response: me,
});

/** A secret for an authenticator app, also as a QR code: an SVG path in a square of `size`. */
export const startSecondFactor = endpoint({
  ...WRITES,
  path: 'operator/v1/me/second-factor',
  rights: ['console.open'],
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat gives the same secret.',
  request: nothing,
  response: object({ secret: string, qr: object({ size: number, path: string }) }),
});

/** From then on signing in takes a code. Their other sessions end. */
export const confirmSecondFactor = endpoint({
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/me/second-factor',
  rights: ['console.open'],
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ code }),
  response: nothing,
});
