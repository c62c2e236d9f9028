import { endpoint, NOT_ON_SCREEN, REMOVES } from '../endpoint';
import { array, list, nothing, object, optional, string, text } from '../fields';
import { reason } from './shared';

const named = object({ name: text(200) });

export const createKey = endpoint({
  id: 'createKey',
  note: 'The key is in this reply and nowhere else: the gateway keeps only its digest. With no scopes, it may do everything.',
  method: 'POST',
  path: 'operator/v1/keys',
  needs: 'operator',
  rights: ['access.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat is refused, as its name is taken.',
  request: object({ ...named.shape, scopes: optional(array(text(40))) }),
  response: object({ name: string, key: string }),
});

export const listKeys = endpoint({
  id: 'listKeys',
  method: 'GET',
  path: 'operator/v1/keys',
  needs: 'operator',
  rights: ['access.edit'],
  writes: false,
  request: nothing,
  response: list(object({ name: string, scopes: array(string), createdAt: string })),
});

export const revokeKey = endpoint({
  id: 'revokeKey',
  method: 'DELETE',
  path: 'operator/v1/keys/{name}',
  needs: 'operator',
  rights: ['access.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ ...named.shape, reason }),
  response: named,
});
