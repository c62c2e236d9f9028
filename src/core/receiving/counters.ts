import type { Session } from '../auth/sessionOf';
import { Counter } from './Counter';
import { storedEntries } from './unsentEntries';

const counters = new Map<string, Counter>();

export function counterOf(user: Session, deliveryNumber: string): Counter {
  const name = `${user.userId} ${deliveryNumber}`;
  const counter = counters.get(name) ?? new Counter(user, deliveryNumber);
  counters.set(name, counter);
  return counter;
}

/** Sends what an earlier visit left unsent, of any delivery. */
export function sendStoredEntries(user: Session): void {
  const numbers = new Set(storedEntries(user.userId).map((unsent) => unsent.deliveryNumber));
  for (const number of numbers) void counterOf(user, number).sync();
}
