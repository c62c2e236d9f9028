import { endpoint, NOT_ON_SCREEN, REMOVES, SETS, THROUGH_EVENTS } from './endpoint';
import {
  boolean,
  list,
  nothing,
  nullable,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';

/** Only a bound on size: rules/userFields.ts has each field's rule and message. */
const field = text(300);

const personal = { firstname: field, lastname: field, idDocument: field, phoneNumber: field };
const userFields = { ...personal, kunnrId: field, email: field, roleId: field };

const user = object({
  id: string,
  userName: string,
  kunnrId: string,
  pharmacyName: string,
  firstname: string,
  lastname: string,
  idDocument: nullable(string),
  email: nullable(string),
  phoneNumber: nullable(string),
  roleId: string,
  parentUserId: nullable(string),
  /** Invited, and has not set a password yet. */
  isPending: boolean,
  /** Whether the caller may edit and remove this user. */
  isManageable: boolean,
  /** An edit that names an earlier one gets 409. */
  version: optional(string),
});
export type PortalUser = Infer<typeof user>;

/** `mailed` is false when the mail could not be handed over. The user exists all the same. */
const invitation = object({ user, mailed: boolean });
export type Invitation = Infer<typeof invitation>;

export const getUser = endpoint({
  id: 'getUser',
  note: 'A user may always ask for themselves. Anyone else needs `usuarios:Consultar`.',
  method: 'GET',
  path: 'userbff/v1/usuarios/{id}',
  needs: 'user',
  writes: false,
  shows: ['user', 'users'],
  request: object({ id: field }),
  response: user,
});

export const listUsers = endpoint({
  id: 'listUsers',
  note: 'The users of the pharmacy that the call names, and of its branches.',
  method: 'POST',
  path: 'userbff/v1/usuarios/getuserlistwithprofilebykunnr',
  needs: ['usuarios:Consultar'],
  writes: false,
  shows: ['users'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(user),
});

export const listRoles = endpoint({
  id: 'listRoles',
  note: 'The roles that the caller may give.',
  method: 'GET',
  path: 'userbff/v2/roles/getallroles/',
  needs: ['usuarios:Consultar'],
  writes: false,
  request: nothing,
  response: list(object({ id: string, name: string, description: string })),
});

export const inviteUser = endpoint({
  id: 'inviteUser',
  method: 'POST',
  path: 'userbff/v1/usuarios',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat is refused, as its email is taken.',
  request: object(userFields),
  response: invitation,
});

export const inviteAgain = endpoint({
  id: 'inviteAgain',
  method: 'POST',
  path: 'userbff/v1/usuarios/reinvite/{userId}',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat mails one more link, and any of them works once.',
  request: object({ userId: field }),
  response: invitation,
});

export const updateUser = endpoint({
  id: 'updateUser',
  method: 'PUT',
  path: 'userbff/v1/usuarios/update/{userId}',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: SETS,
  request: object({ ...userFields, userId: field, version: optional(field) }),
  response: user,
});

export const removeUser = endpoint({
  id: 'removeUser',
  method: 'PUT',
  path: 'userbff/v1/usuarios/deleteuser/{userId}',
  needs: ['usuarios:Generar'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: REMOVES,
  request: object({ userId: field }),
  response: nothing,
});

export const updateProfile = endpoint({
  id: 'updateProfile',
  note: "The caller's own details. An empty DNI or phone clears it.",
  method: 'PUT',
  path: 'userbff/v1/profile',
  needs: 'user',
  writes: true,
  refreshes: ['user'],
  repeats: SETS,
  request: object(personal),
  response: user,
});

export const setProfilePhoto = endpoint({
  id: 'setProfilePhoto',
  note: 'A PNG, JPEG or WebP as a `data:` address, or null for no photo.',
  method: 'PUT',
  path: 'userbff/v1/profile/photo',
  needs: 'user',
  writes: true,
  refreshes: ['user'],
  repeats: SETS,
  request: object({ profilePhotoUrl: nullable(text(200_000)) }),
  response: nothing,
});
