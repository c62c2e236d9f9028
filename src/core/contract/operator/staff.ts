/** The distributor's own people. */
import { STAFF_ROLES, type StaffRole } from '../../rules/staff';
import { endpoint, NOT_ON_SCREEN, REMOVES, SETS } from '../endpoint';
import {
  array,
  boolean,
  nothing,
  number,
  object,
  oneOf,
  optional,
  string,
  text,
  type Infer,
} from '../fields';
import { READS, reason, seenVersion, WRITES } from './shared';

const PATH = 'operator/v1/staff';
const MANAGES = { ...WRITES, rights: ['access.edit'], refreshes: NOT_ON_SCREEN } as const;

const username = text(300);
const role = text(40);
/** The kunnrs that a salesperson attends. Their branches go with them. */
const customers = optional(array(text(40)));

export const member = object({
  username: string,
  email: string,
  name: string,
  role: oneOf(...(Object.keys(STAFF_ROLES) as StaffRole[])),
  customers: array(string),
  /** Has not set a password yet. */
  pending: boolean,
  hasSecondFactor: boolean,
  version: string,
});
export type ListedMember = Infer<typeof member>;

/** The link is given too, to hand over where mail does not arrive. */
const mailedLink = object({ member, link: string, mail: oneOf('smtp', 'outbox', 'failed') });
export type StaffLink = Infer<typeof mailedLink>;

export const listStaff = endpoint({
  id: 'listStaff',
  ...READS,
  method: 'GET',
  path: PATH,
  rights: ['access.edit'],
  request: nothing,
  response: object({ rowList: array(member), totalRows: number, requiresSecondFactor: boolean }),
});

export const inviteStaff = endpoint({
  id: 'inviteStaff',
  ...MANAGES,
  path: PATH,
  repeats: 'A repeat is refused, as its user name is taken.',
  request: object({
    email: text(300),
    role,
    name: optional(text(80)),
    username: optional(username),
    customers,
  }),
  response: mailedLink,
});

export const changeStaff = endpoint({
  id: 'changeStaff',
  note: 'It holds from their next call. Nobody changes their own role.',
  ...MANAGES,
  method: 'PUT',
  path: PATH,
  repeats: SETS,
  request: object({
    username,
    name: optional(text(80)),
    role: optional(role),
    customers,
    version: seenVersion,
  }),
  response: member,
});

export const removeStaff = endpoint({
  id: 'removeStaff',
  ...MANAGES,
  method: 'DELETE',
  path: PATH,
  repeats: REMOVES,
  request: object({ username, reason }),
  response: member,
});

export const mailStaffLink = endpoint({
  id: 'mailStaffLink',
  note: 'Setting a password by it also forgets their wrong attempts.',
  ...MANAGES,
  path: `${PATH}/link`,
  repeats: 'A repeat mails one more link, and any of them works once.',
  request: object({ username }),
  response: mailedLink,
});

export const resetSecondFactor = endpoint({
  id: 'resetSecondFactor',
  note: 'For a lost phone. It ends their sessions.',
  ...MANAGES,
  method: 'DELETE',
  path: `${PATH}/second-factor`,
  repeats: REMOVES,
  request: object({ username, reason }),
  response: member,
});

const policy = object({ requiresSecondFactor: boolean });

export const setStaffPolicy = endpoint({
  id: 'setStaffPolicy',
  note: 'Whoever then has no authenticator app can do nothing but set one up.',
  ...MANAGES,
  method: 'PUT',
  path: `${PATH}/policy`,
  repeats: SETS,
  request: policy,
  response: policy,
});
