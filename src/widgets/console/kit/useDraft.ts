import { useState } from 'react';
import { readStored, writeStored } from '../../../core/storage';
import { useMe } from './me';

/** Work in progress that outlasts a reload and a sign-in, in this tab and for this member alone. */
export function useDraft<Draft>(
  name: string,
  empty: Draft,
): [Draft, (change: ((draft: Draft) => Draft) | null) => void] {
  const key = `staff:draft:${useMe().username}:${name}`;
  const read = (): Draft => readStored<Draft>(key, 'sessionStorage') ?? empty;
  const [draft, setDraft] = useState(read);
  // Read back from storage, as scans can come faster than renders.
  function change(next: ((draft: Draft) => Draft) | null): void {
    writeStored(key, next?.(read()), 'sessionStorage');
    setDraft(read());
  }
  return [draft, change];
}
