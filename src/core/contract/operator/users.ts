import { endpoint, NOT_ON_SCREEN, REMOVES, SETS, THROUGH_EVENTS } from '../endpoint';
import {
  boolean,
  list,
  nullable,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { reason } from './shared';

const field = text(300);

const user = object({
  username: string,
  kunnr: string,
  firstname: string,
  lastname: string,
  email: nullable(string),
  role: string,
  representative: boolean,
  /** Has not set a password yet. */
  pending: boolean,
});
export type ListedUser = Infer<typeof user>;

/** The operator gets the link too, to hand over where mail does not arrive. */
const mailedLink = object({ user, link: string, mail: oneOf('smtp', 'outbox', 'failed') });
export type MailedLink = Infer<typeof mailedLink>;

export const listAllUsers = endpoint({
  id: 'listAllUsers',
  method: 'GET',
  path: 'operator/v1/users',
  needs: 'operator',
  rights: ['customers.read'],
  writes: false,
  request: object({ kunnr: optional(field) }),
  response: list(object({ ...user.shape, isLocked: boolean })),
});

export const inviteAsOperator = endpoint({
  id: 'inviteAsOperator',
  method: 'POST',
  path: 'operator/v1/users',
  needs: 'operator',
  rights: ['customers.users'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: 'A repeat is refused, as its user name is taken.',
  request: object({
    kunnr: field,
    email: field,
    firstname: field,
    lastname: field,
    role: optional(field),
    username: optional(field),
    representative: optional(boolean),
  }),
  response: mailedLink,
});

export const mailPasswordLink = endpoint({
  id: 'mailPasswordLink',
  method: 'POST',
  path: 'operator/v1/users/link',
  needs: 'operator',
  rights: ['customers.users'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat mails one more link, and any of them works once.',
  request: object({ username: field }),
  response: mailedLink,
});

export const unlockUser = endpoint({
  id: 'unlockUser',
  note: "Forgets a user's wrong passwords, so that they may try again at once.",
  method: 'POST',
  path: 'operator/v1/users/unlock',
  needs: 'operator',
  rights: ['customers.users'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ username: field }),
  response: user,
});

export const expirePassword = endpoint({
  id: 'expirePassword',
  method: 'POST',
  path: 'operator/v1/users/expire',
  needs: 'operator',
  rights: ['customers.users'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: SETS,
  request: object({ username: field }),
  response: user,
});

export const removeAsOperator = endpoint({
  id: 'removeAsOperator',
  method: 'DELETE',
  path: 'operator/v1/users',
  needs: 'operator',
  rights: ['customers.users'],
  writes: true,
  refreshes: THROUGH_EVENTS,
  repeats: REMOVES,
  request: object({ username: field, reason }),
  response: user,
});
