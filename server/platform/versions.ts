/** Keeps two people who edit one record from undoing each other's work unseen. */
import { conflict } from './Refusal';
import { say } from './say';
import { digest } from './secrets';

/** Of a record's editable values. */
export function versionOf(values: object): string {
  // The database gives an object's fields back in an order of its own.
  const fields = Object.entries(values).sort(([one], [other]) => (one < other ? -1 : 1));
  return digest(JSON.stringify(fields)).slice(0, 16);
}

/** A change that is already so, as after a lost reply, is no conflict. */
export function checkVersion(seen: string | undefined, stored: object, wanted?: object): void {
  const version = versionOf(stored);
  if (seen === undefined || seen === version || (wanted && versionOf(wanted) === version)) return;
  throw conflict(
    say(
      'Someone changed this since it was read. Read it again.',
      'Otra persona cambió esto mientras lo editabas. Revisalo antes de guardar.',
    ),
    'stale_version',
  );
}

/** `stored`, with those of its fields that `given` names. */
export function withGiven<Values extends object>(stored: Values, given: Partial<Values>): Values {
  const entries = Object.entries(stored).map(([field, value]: [string, unknown]) => {
    const wanted = given[field as keyof Values];
    return [field, wanted === undefined ? value : wanted];
  });
  return Object.fromEntries(entries) as Values;
}
