/** The keys with which a pharmacy's management program calls. */
import { KEY_SCOPES, MAX_KEY_NAME } from '../rules/programKeys';
import { endpoint, REMOVES } from './endpoint';
import {
  array,
  boolean,
  list,
  nothing,
  nullable,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from './fields';

const programKey = object({
  id: string,
  name: string,
  scopes: array(string),
  /** Null for the pharmacy and all its branches, later ones too. */
  branches: nullable(array(object({ kunnr: string, name: string }))),
  madeBy: string,
  /** It does not work, as its maker is no longer an owner. */
  isSuspended: boolean,
  createdAt: string,
  /** To the minute. */
  lastUsedAt: nullable(string),
});
export type ListedKey = Infer<typeof programKey>;

export const programKeyList = object({ ...list(programKey).shape, areKeysOff: boolean });
export type KeyList = Infer<typeof programKeyList>;

export const listProgramKeys = endpoint({
  id: 'listProgramKeys',
  note: "Those of the user's pharmacy and of its branches, without the revoked.",
  method: 'GET',
  path: 'userbff/v2/keys',
  needs: ['usuarios:Generar'],
  writes: false,
  shows: ['users'],
  request: nothing,
  response: programKeyList,
});

export const createProgramKey = endpoint({
  id: 'createProgramKey',
  note: 'The key is shown only here. Without `scopes` it has them all, and without `kunnrs` every branch.',
  method: 'POST',
  path: 'userbff/v2/keys',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: ['users'],
  repeats: 'A repeat finds the name taken, and is told to revoke the key that it did not see.',
  request: object({
    name: text(MAX_KEY_NAME),
    scopes: optional(array(oneOf(...KEY_SCOPES))),
    kunnrs: optional(array(text(40))),
  }),
  response: object({ id: string, name: string, key: string }),
});

export const revokeProgramKey = endpoint({
  id: 'revokeProgramKey',
  method: 'DELETE',
  path: 'userbff/v2/keys/{id}',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: ['users'],
  repeats: REMOVES,
  request: object({ id: text(40) }),
  response: nothing,
});
