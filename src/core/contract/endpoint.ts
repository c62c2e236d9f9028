import type { Permission } from '../rules/permissions';
import type { Schema } from './fields';

/** Who may call: anyone, any signed-in user, the operator, or a user with one of the permissions. */
export type Access = 'anyone' | 'user' | 'operator' | readonly Permission[];

/** One gateway call. The client, the gateway's routing and its checks all come from this. */
export interface Endpoint<Input = unknown, Output = unknown, Needs extends Access = Access> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** Without a leading slash; `{name}` takes the input's field of that name. */
  path: string;
  needs: Needs;
  /** Most reads are POSTs, so the method cannot tell. An impersonator may make no call that writes. */
  writes: boolean;
  /** JSON unless set. With `file` the body is a file's bytes and the input goes in the query. A `multipart` form has the input and one file. */
  body?: 'form' | 'file' | 'multipart';
  /** Takes an `Idempotency-Key` header: a repeat with the same key gets the first result. */
  takesKey?: boolean;
  request: Schema<Input>;
  response: Schema<Output>;
}

export function endpoint<Input, Output, const Needs extends Access>(
  definition: Endpoint<Input, Output, Needs>,
): Endpoint<Input, Output, Needs> {
  return definition;
}

export type InputOf<E> = E extends Endpoint<infer Input> ? Input : never;
export type OutputOf<E> = E extends Endpoint<unknown, infer Output> ? Output : never;
