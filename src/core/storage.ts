import { scoped } from './settings';

/** Stands in where the browser refuses storage, so that the page still works until it closes. */
const memory = new Map<string, unknown>();

/** A sign-out keeps unsent or unanswered work, why the session ended, and the console's own session. */
const KEPT = /^(unsent|orderKey|takeaway|notes|ended|staff):/;

/** `sessionStorage` holds what is one tab's own. */
type Place = 'localStorage' | 'sessionStorage';

export function readStored<Value>(name: string, place: Place = 'localStorage'): Value | undefined {
  if (memory.has(name)) return memory.get(name) as Value;
  try {
    return (JSON.parse(globalThis[place].getItem(scoped(name)) ?? 'null') as Value) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it when there is none. */
export function writeStored(name: string, value?: unknown, place: Place = 'localStorage'): void {
  try {
    if (value === undefined) globalThis[place].removeItem(scoped(name));
    else globalThis[place].setItem(scoped(name), JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, value);
  }
}

/** Every value whose name starts so. */
export function readAllStored<Value>(prefix: string): Value[] {
  return storedNames(prefix).flatMap((name) => readStored<Value>(name) ?? []);
}

/** Clears Botica's own keys. The host's keys stay. */
export function clearStored(): void {
  for (const name of storedNames('')) if (!KEPT.test(name)) writeStored(name);
}

function storedNames(prefix: string): string[] {
  const names = new Set(memory.keys());
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(scoped(''))) names.add(key.slice(scoped('').length));
    }
  } catch {
    // Where storage is blocked, every value is in memory.
  }
  return [...names].filter((name) => name.startsWith(prefix));
}
