/** One user's count of one delivery: what the gateway has, and what has yet to reach it. */
import { atom, onMount } from 'nanostores';
import { isRefusal, toApiError, type ApiError } from '../api/ApiError';
import { call } from '../api/call';
import { $session } from '../auth/session';
import type { Session } from '../auth/sessionOf';
import {
  countBoxes,
  getReception,
  type Entry,
  type NewEntry,
  type Reception,
} from '../contract/receiving';
import { listen, together } from '../events';
import { randomKey } from '../randomKey';
import { whenChanged } from '../realtime/revisions';
import { MAX_ENTRIES_PER_CALL } from '../rules/receiving';
import { readStored, writeStored } from '../storage';
import { OUTAGE_RETRY } from '../timers';
import { forgetEntry, storedEntries, storeEntry, type Unsent } from './unsentEntries';

interface CountState {
  saved?: Reception;
  unsent: readonly Unsent[];
  /** Why the last exchange failed. */
  error?: ApiError;
  /** Why the gateway will not take the unsent entries. They stay until the user discards them. */
  refusal?: ApiError;
}

export class Counter {
  readonly $state = atom<CountState>({ unsent: [] });
  private isBusy = false;
  private isWanted = false;
  /** False until the gateway has given every entry, as the stored copy may be old. */
  private isCurrent = false;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly user: Session,
    readonly deliveryNumber: string,
  ) {
    const copy = readStored<Reception>(this.copyName());
    if (copy?.deliveryNumber === deliveryNumber) this.$state.set({ saved: copy, unsent: [] });
    this.collectUnsent();
    onMount(this.$state, () => {
      this.isCurrent = false;
      void this.sync();
      return together(
        whenChanged(getReception.shows ?? [], () => this.sync()),
        listen(window, 'storage', () => this.collectUnsent()),
      );
    });
  }

  /** The reception as it will be once the unsent entries arrive. */
  shown(): Reception | undefined {
    const { saved, unsent } = this.$state.value;
    if (!saved || unsent.length === 0) return saved;
    const { userId, name: userName } = this.user;
    const waiting = unsent.map(({ entry, stamp }): Entry => ({
      ...entry,
      userId,
      userName,
      at: new Date(stamp).toJSON(),
    }));
    return { ...saved, status: 'counting', entries: [...saved.entries, ...waiting] };
  }

  /** Stores an entry and starts to send it. Gives its key. */
  add(fields: Omit<NewEntry, 'key'>): string {
    const stamp = Math.max(Date.now(), (this.$state.value.unsent.at(-1)?.stamp ?? 0) + 1);
    const entry = { ...fields, key: randomKey() };
    storeEntry({ userId: this.user.userId, deliveryNumber: this.deliveryNumber, stamp, entry });
    this.collectUnsent();
    void this.sync();
    return entry.key;
  }

  discardUnsent(): void {
    this.$state.value.unsent.forEach(forgetEntry);
    this.$state.set({ ...this.$state.value, unsent: [], refusal: undefined });
  }

  /** Sends what waits and reads what is new. One exchange runs at a time, so no reply overtakes another. */
  async sync(): Promise<void> {
    this.isWanted = true;
    if (this.isBusy) return;
    this.isBusy = true;
    clearTimeout(this.retry);
    try {
      while (this.isWanted && this.isSignedIn()) {
        this.isWanted = false;
        await this.exchange();
      }
    } catch (thrown) {
      this.fail(toApiError(thrown));
    } finally {
      this.isBusy = false;
    }
  }

  private async exchange(): Promise<void> {
    const { saved, unsent } = this.$state.value;
    const known = (this.isCurrent && saved?.entries) || [];
    const asked = { deliveryNumber: this.deliveryNumber, kunnr: saved?.kunnr, skip: known.length };
    const entries = unsent.slice(0, MAX_ENTRIES_PER_CALL).map(({ entry }) => entry);
    let refusal: ApiError | undefined;
    const readInstead = (error: unknown): Promise<Reception> => {
      if (!isRefusal(error)) throw error;
      refusal = error;
      return call(getReception, asked);
    };
    const reply = await (entries.length > 0
      ? call(countBoxes, { ...asked, entries }).catch(readInstead)
      : call(getReception, asked));
    const whole = { ...reply, entries: [...known, ...reply.entries] };
    this.isCurrent = true;
    if (this.isSignedIn()) writeStored(this.copyName(), whole);
    this.$state.set({ saved: whole, unsent: this.unsentBeside(whole), refusal });
    if (!refusal && this.$state.value.unsent.length > 0) this.isWanted = true;
  }

  /** An outage keeps the screen as it is, and unsent entries go on trying after the user has left it. */
  private fail(error: ApiError): void {
    const { saved, unsent } = this.$state.value;
    this.$state.set({ saved: isRefusal(error) ? undefined : saved, unsent, error });
    const isNeeded = (): boolean => this.$state.lc > 0 || this.$state.value.unsent.length > 0;
    if (error.isTemporary) this.retry = setTimeout(() => isNeeded() && this.sync(), OUTAGE_RETRY);
  }

  private collectUnsent(): void {
    const state = this.$state.value;
    this.$state.set({ ...state, unsent: this.unsentBeside(state.saved) });
  }

  /** An entry stays in memory until this tab has seen it saved, even if another tab sent it. */
  private unsentBeside(saved?: Reception): Unsent[] {
    const stored = storedEntries(this.user.userId).filter(
      ({ deliveryNumber }) => deliveryNumber === this.deliveryNumber,
    );
    const byKey = new Map(
      [...this.$state.value.unsent, ...stored].map((unsent) => [unsent.entry.key, unsent]),
    );
    for (const { key } of saved?.entries ?? []) {
      const arrived = byKey.get(key);
      if (arrived) forgetEntry(arrived);
      byKey.delete(key);
    }
    return [...byKey.values()].sort((one, other) => one.stamp - other.stamp);
  }

  private isSignedIn(): boolean {
    return $session.get()?.userId === this.user.userId;
  }

  /** The user's latest delivery is kept, so that counting can go on after a reload while the gateway is unreachable. */
  private copyName(): string {
    return `receiving:${this.user.userId}`;
  }
}
