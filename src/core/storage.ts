import { scoped } from './settings';

/** Stands in where the browser refuses storage, so that the page still works until it closes. */
const memory = new Map<string, unknown>();

export function readStored<Value>(name: string): Value | undefined {
  if (memory.has(name)) return memory.get(name) as Value;
  try {
    return (JSON.parse(localStorage.getItem(scoped(name)) ?? 'null') as Value) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stores a value, or removes it when there is none. */
export function writeStored(name: string, value?: unknown): void {
  try {
    if (value === undefined) localStorage.removeItem(scoped(name));
    else localStorage.setItem(scoped(name), JSON.stringify(value));
    memory.delete(name);
  } catch {
    memory.set(name, value);
  }
}

/** Clears Botica's own keys. The host's are not ours to touch. */
export function clearStored(): void {
  memory.clear();
  try {
    for (const key of Object.keys(localStorage)) {
      if (key.startsWith(scoped(''))) localStorage.removeItem(key);
    }
  } catch {
    // Storage that refuses us holds nothing of ours.
  }
}
