import { endpoint, NOT_ON_SCREEN, REMOVES } from '../endpoint';
import { array, list, nothing, object, string, text, type Infer } from '../fields';
import { reason } from './shared';

const partner = object({
  key: string,
  name: string,
  origins: array(string),
  permissions: array(string),
});
export type ListedPartner = Infer<typeof partner>;

export const listPartners = endpoint({
  id: 'listPartners',
  method: 'GET',
  path: 'operator/v1/partners',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: false,
  request: nothing,
  response: list(partner),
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
  note: "Ends every session that was opened from the partner's site.",
  method: 'DELETE',
  path: 'operator/v1/partners/{key}',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ key: text(40), reason }),
  response: partner,
});
