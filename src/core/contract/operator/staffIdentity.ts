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

export const getConsoleSite = endpoint({
  id: 'getConsoleSite',
  note: "It is refused on another's site, where no form should ask for a password.",
  method: 'GET',
  path: 'identity/staff/site',
  needs: 'anyone',
  writes: false,
  request: nothing,
  response: object({ companyName: string }),
});

export const signInAsStaff = endpoint({
  id: 'signInAsStaff',
  note: 'Without the `code` that a member needs, a right password gets 400 `code_required`.',
  ...OPEN,
  path: 'identity/staff/token',
  repeats: 'A repeat starts one more session.',
  request: object(credentials),
  response: tokens,
});

export const renewStaffToken = endpoint({
  id: 'renewStaffToken',
  ...OPEN,
  path: 'identity/staff/refresh',
  repeats: 'For a minute, a repeat gets the same successor.',
  request: object({ refresh_token: secret }),
  response: tokens,
});

export const changeStaffPassword = endpoint({
  id: 'changeStaffPassword',
  note: 'Expired or not. It ends every session of theirs, and starts a new one.',
  ...OPEN,
  path: 'identity/staff/password/change',
  repeats: 'A repeat is refused, as the password is no longer that one.',
  request: object({ ...credentials, newPassword: secret, confirmPassword: secret }),
  response: tokens,
});

export const forgotStaffPassword = endpoint({
  id: 'forgotStaffPassword',
  note: 'It answers alike whether or not the address is known.',
  ...OPEN,
  path: 'identity/staff/password/forgot',
  repeats: 'A repeat mails one more link, up to three in an hour.',
  request: object({ email: text(300), token }),
  response: nothing,
});

export const setStaffPassword = endpoint({
  id: 'setStaffPassword',
  note: '`link` is the token of a mailed link.',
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
  id: 'getMe',
  ...READS,
  method: 'GET',
  path: 'operator/v1/me',
  rights: ['console.open'],
  request: nothing,
  response: me,
});

export const startSecondFactor = endpoint({
  id: 'startSecondFactor',
  note: 'A secret for an authenticator app, also as a QR code: an SVG path in a square of `size`.',
  ...WRITES,
  path: 'operator/v1/me/second-factor',
  rights: ['console.open'],
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat gives the same secret.',
  request: nothing,
  response: object({ secret: string, qr: object({ size: number, path: string }) }),
});

export const confirmSecondFactor = endpoint({
  id: 'confirmSecondFactor',
  note: 'From then on signing in takes a code. Their other sessions end.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/me/second-factor',
  rights: ['console.open'],
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ code }),
  response: nothing,
});
