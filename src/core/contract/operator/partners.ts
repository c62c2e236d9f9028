import { endpoint, NOT_ON_SCREEN, REMOVES, SETS } from '../endpoint';
import {
  array,
  boolean,
  list,
  nothing,
  nullable,
  number,
  object,
  string,
  text,
  type Infer,
} from '../fields';
import { reason } from './shared';

const partner = object({
  key: string,
  name: string,
  origins: array(string),
  permissions: array(string),
});
export type RegisteredPartner = Infer<typeof partner>;

const listedPartner = object({
  ...partner.shape,
  accent: nullable(string),
  hasLogo: boolean,
  hasLinkSecret: boolean,
  linkCount: number,
});
export type ListedPartner = Infer<typeof listedPartner>;

export const listPartners = endpoint({
  id: 'listPartners',
  method: 'GET',
  path: 'operator/v1/partners',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
  response: list(listedPartner),
});

export const addPartner = endpoint({
  id: 'addPartner',
  note: '`allow` holds permissions, or the names of their groups, such as `buying`.',
  method: 'POST',
  path: 'operator/v1/partners',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A partner is known by its key.',
  request: object({
    key: text(40),
    name: text(80),
    origins: array(text(300)),
    allow: array(text(80)),
  }),
  response: partner,
});

export const removePartner = endpoint({
  id: 'removePartner',
  note: "Ends every session that was opened from the partner's site, and its links.",
  method: 'DELETE',
  path: 'operator/v1/partners/{key}',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: ['users'],
  repeats: REMOVES,
  request: object({ key: text(40), reason }),
  response: partner,
});

export const createLinkSecret = endpoint({
  id: 'createLinkSecret',
  note: 'It opens only the users who link their accounts. It replaces any earlier one: the links stay, and their tokens end.',
  method: 'POST',
  path: 'operator/v1/partners/{partner}/link-secret',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A partner has one link secret, which a repeat replaces.',
  request: object({ partner: text(40), reason }),
  response: object({ partner: string, secret: string }),
});

export const revokeLinkSecret = endpoint({
  id: 'revokeLinkSecret',
  note: "Ends all the partner's links, and their tokens.",
  method: 'DELETE',
  path: 'operator/v1/partners/{partner}/link-secret',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: ['users'],
  repeats: REMOVES,
  request: object({ partner: text(40), reason }),
  response: object({ partner: string }),
});

export const setPartnerAccent = endpoint({
  id: 'setPartnerAccent',
  note: "The colour of the partner's sign-in window, as `#rrggbb`. With null it is the usual one.",
  method: 'PUT',
  path: 'operator/v1/partners/{key}/accent',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ key: text(40), accent: nullable(text(40)) }),
  response: nothing,
});

export const setPartnerLogo = endpoint({
  id: 'setPartnerLogo',
  note: "An image of up to 100 kB, for the partner's sign-in window.",
  method: 'PUT',
  path: 'operator/v1/partners/{key}/logo',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  body: 'file',
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ key: text(40) }),
  response: nothing,
});

export const removePartnerLogo = endpoint({
  id: 'removePartnerLogo',
  method: 'DELETE',
  path: 'operator/v1/partners/{key}/logo',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ key: text(40) }),
  response: nothing,
});
