/** Who is acting. It is set once, where a call or a job starts, so that no event can leave it out. */
import { AsyncLocalStorage } from 'node:async_hooks';

export interface Actor {
  /** `key` is a pharmacy's program, `operator` an operator key, and `partner` a partner's server. `unknown` is for what was stored before actors were. */
  kind: 'user' | 'key' | 'staff' | 'operator' | 'partner' | 'job' | 'visitor' | 'unknown';
  name: string;
}

const acting = new AsyncLocalStorage<{ actor: Actor; reason?: string }>();

export function actingAs<Result>(actor: Actor, work: () => Result): Result {
  return acting.run({ actor, reason: currentReason() }, work);
}

/** Outside any call or job, the gateway is starting. */
export function currentActor(): Actor {
  return acting.getStore()?.actor ?? { kind: 'job', name: 'start' };
}

/** The events that `work` causes keep the reason that an operator's call gave. */
export function becauseOf<Result>(reason: string | undefined, work: () => Result): Result {
  return acting.run({ actor: currentActor(), reason: reason?.trim() || undefined }, work);
}

export function currentReason(): string | undefined {
  return acting.getStore()?.reason;
}

export function isPharmacy({ kind }: Actor): boolean {
  return kind === 'user' || kind === 'key';
}
