import { $kunnr } from '../auth/session';

/** For what a module keeps in memory: whoever signs in next, on the same page, must not find it. */
export function onAccountChange(forget: () => void): void {
  // A change of branch goes straight from one pharmacy to another. A change of user passes through none.
  $kunnr.listen((kunnr) => kunnr === undefined && forget());
}
