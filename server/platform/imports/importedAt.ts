import { defineSetting, type Setting } from '../settings';

/** When an import of a kind last stored something, as an ISO moment. */
export function importedAt(kind: string): Setting<string | null> {
  return defineSetting<string | null>(`import.${kind}.at`, null);
}
