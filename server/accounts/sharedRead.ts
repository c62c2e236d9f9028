import { setImmediate } from 'node:timers/promises';
import type { Db } from '../platform/database/Database';
import type { Gateway } from '../platform/Gateway';

/**
 * Makes calls that arrive together share one query. It is for what is read before a stranger's call
 * can be queued or refused, where a query for each would let a flood fill the database pool.
 */
export function sharedRead<Value>(
  read: (db: Db) => Promise<Value>,
): (gateway: Gateway) => Promise<Value> {
  const underWay = new WeakMap<Gateway, Promise<Value>>();
  return (gateway) => {
    // The query waits for a turn of the event loop, so that every call that arrives in it can join.
    const reading =
      underWay.get(gateway) ??
      setImmediate()
        .then(() => read(gateway.db))
        .finally(() => underWay.delete(gateway));
    underWay.set(gateway, reading);
    return reading;
  };
}
