/** What the user can do to a count, and how the last of it turned out. */
import { useStore } from '@nanostores/react';
import { useState } from 'react';
import { $session } from '../../../core/auth/session';
import type { NewEntry, Reception } from '../../../core/contract/receiving';
import { fill } from '../../../core/messages';
import type { Counter } from '../../../core/receiving/Counter';
import { MAX_SERIAL_LENGTH } from '../../../core/rules/receiving';
import { MAX_LOT_LENGTH } from '../../../core/rules/returns';
import { parseScan } from '../../../core/rules/scan';
import { tally, type Count, type TallyLine } from '../../../core/rules/tally';
import { showToast } from '../../../core/stores/toasts';
import { beep } from '../../ui/scanner/beep';
import { scanText } from '../../ui/scanner/messages';
import { receivingText as text } from './messages';
import { mayCount, severityOf } from './parts';

interface Placed {
  line: TallyLine;
  count: Count;
}

export interface Counting {
  reception?: Reception;
  lines: TallyLine[];
  isFinished: boolean;
  /** Whether entries are taken now. */
  isOpen: boolean;
  /** The user's latest entry, unless it was undone or a `notice` came after it. */
  last?: Placed;
  notice?: { message: string; isFault?: boolean };
  scan(scanned: string): void;
  add(fields: Omit<NewEntry, 'key'>): void;
  undo(placed: Placed): void;
  /** Takes entries again after the reception was finished. */
  resume(): void;
}

export function refuseScan(cause: string): void {
  beep('error');
  showToast(cause, 'error');
}

export function useCounting(counter: Counter): Counting {
  useStore(counter.$state);
  const [notice, setNotice] = useState<Counting['notice']>();
  // The finish that the user chose to go on from. A later one closes the count again.
  const [resumedFrom, setResumedFrom] = useState<string | null>();
  const reception = counter.shown();
  const lines = reception ? tally(reception) : [];
  const isEnded = reception?.status === 'received' || reception?.status === 'toClaim';
  const isFinished = isEnded && resumedFrom !== reception.finishedAt;
  const userId = $session.get()?.userId;
  const own = reception?.entries.findLast((entry) => entry.userId === userId && !entry.undoes);

  function add(fields: Omit<NewEntry, 'key'>): string {
    setNotice(undefined);
    return counter.add(fields);
  }

  function scan(scanned: string): void {
    if (!reception) return refuseScan(text.notOpen);
    if (!mayCount()) return refuseScan(text.onlyLooks);
    if (isFinished) return refuseScan(text.isFinished);
    const box = readBox(scanned);
    if (typeof box === 'string') {
      setNotice({ message: box, isFault: true });
      return beep('error');
    }
    const key = add(box);
    // Read the count from the store, as scans can come faster than renders.
    beep(severityOf(find(tally(counter.shown() ?? reception), key)?.count.flags[0]));
  }

  return {
    ...{ reception, lines, isFinished, notice, scan, add },
    isOpen: mayCount() && !isFinished,
    last: notice ? undefined : find(lines, own?.key),
    undo({ line, count }) {
      counter.add({ undoes: count.entry.key });
      setNotice({ message: fill(text.undone, { name: line.productName }) });
    },
    resume: () => setResumedFrom(reception?.finishedAt),
  };
}

/** The entry for a scanned box, or why there is none. */
function readBox(scanned: string): Omit<NewEntry, 'key'> | string {
  const scan = parseScan(scanned);
  if ('fault' in scan) return scanText[scan.fault];
  const { gtin, lot = '', serial = '', expiry } = scan;
  if (/\p{Cc}/u.test(lot + serial)) return scanText.checkDigit;
  if (lot.length > MAX_LOT_LENGTH || serial.length > MAX_SERIAL_LENGTH) return text.tooLong;
  return { barcode: gtin, lot: scan.lot, serial: scan.serial, expiry };
}

function find(lines: readonly TallyLine[], key?: string): Placed | undefined {
  return lines
    .flatMap((line) => line.counts.map((count) => ({ line, count })))
    .find(({ count }) => count.entry.key === key);
}
