import type { FastifyRequest } from 'fastify';
import type { Access, Endpoint } from '../../../src/core/contract/endpoint';
import type { Db } from '../database/Database';
import type { Gateway } from '../Gateway';
import type { Operator } from './operator';

/** A signed-in user. `accounts/caller.ts` adds who that is, which the platform need not know. */
export interface Caller {
  sessionId: string;
}

export interface Context<Input = unknown> {
  gateway: Gateway;
  db: Db;
  /** One moment for the whole call. */
  now: Date;
  input: Input;
  request: FastifyRequest;
}

export interface UserContext<Input = unknown> extends Context<Input> {
  caller: Caller;
}

export interface OperatorContext<Input = unknown> extends Context<Input> {
  operator: Operator;
}

type ContextFor<Input, Needs> = Needs extends 'anyone'
  ? Context<Input>
  : Needs extends 'operator'
    ? OperatorContext<Input>
    : UserContext<Input>;

export interface Route {
  endpoint: Endpoint;
  /** In bytes, where the usual limit is too much. */
  bodyLimit?: number;
  /** Runs once the caller is let in, before the body is read. */
  onArrival?(gateway: Gateway, request: FastifyRequest, operator?: Operator): Promise<void>;
  handle(context: Context & { caller?: Caller; operator?: Operator }): unknown;
  isHeavy?: boolean;
}

/** For a user's call that reads a file or writes a document: it waits for its pharmacy's turn. */
export function heavy(light: Route): Route {
  return { ...light, isHeavy: true };
}

/** Pairs a call with its handler, which runs once the caller is let in and the input is valid. */
export function route<Input, Output, Needs extends Access>(
  endpoint: Endpoint<Input, Output, Needs>,
  handle: (context: ContextFor<Input, Needs>) => NoInfer<Output> | Promise<NoInfer<Output>>,
): Route {
  return { endpoint, handle: handle as Route['handle'] };
}
