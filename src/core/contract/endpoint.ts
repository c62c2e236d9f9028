import type { KeyScope } from '../rules/programKeys';
import type { Permission } from '../rules/permissions';
import type { Right } from '../rules/staff';
import type { Topic } from '../rules/topics';
import type { Schema } from './fields';

/** Who may call: anyone, any signed-in user, the operator, or a user with one of the permissions. */
export type Access = 'anyone' | 'user' | 'operator' | readonly Permission[];

/** One gateway call. The client, the gateway's routing and its checks all come from this. */
export interface Endpoint<Input = unknown, Output = unknown, Needs extends Access = Access> {
  /** Its id in the OpenAPI document, or else its path is. Generated clients are named by it, so it never changes. */
  id?: string;
  /** What the OpenAPI document says of it. */
  note?: string;
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Without a leading slash; `{name}` takes the input's field of that name. */
  path: string;
  needs: Needs;
  /** For the operator's calls: a member of staff's role, or a key's scopes, must give one of these. */
  rights?: readonly Right[];
  /** A pharmacy's key may call it with one of these scopes. Otherwise a key may only read histories. */
  keyScopes?: readonly KeyScope[];
  /** Most reads are POSTs, so the method cannot tell. An impersonator may make no call that writes. */
  writes: boolean;
  /** JSON unless set. With `file` the body is a file's bytes and the input goes in the query. A `multipart` form has the input and one file. */
  body?: 'form' | 'file' | 'multipart';
  /** Takes an `Idempotency-Key` header: a repeat with the same key gets the first result. */
  takesKey?: boolean;
  /** For a write that takes no key: why repeating it does no harm. */
  repeats?: string;
  /** For a write: the topics that the gateway pushes to open pages after it, or why it needs none. */
  refreshes?: readonly Topic[] | string;
  /** For a read: the topics after which a view that shows its answer asks again. */
  shows?: readonly Topic[];
  request: Schema<Input>;
  response: Schema<Output>;
}

/** The usual reasons for `refreshes`. */
export const THROUGH_EVENTS = 'Its events refresh the pharmacies that it concerns.';
export const NOT_ON_SCREEN = "No pharmacy's screen shows what it changes.";

/** The usual reasons for `repeats`. */
export const SETS = 'It sets a value, so a repeat changes nothing.';
export const REMOVES = 'A repeat finds nothing left to remove.';

export function endpoint<Input, Output, const Needs extends Access>(
  definition: Endpoint<Input, Output, Needs>,
): Endpoint<Input, Output, Needs> {
  return definition;
}

export type InputOf<E> = E extends Endpoint<infer Input> ? Input : never;
export type OutputOf<E> = E extends Endpoint<unknown, infer Output> ? Output : never;
