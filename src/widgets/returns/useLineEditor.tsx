import { useSignal } from '@preact/signals-react';
import { useCallback, useRef, type ReactNode, type RefObject } from 'react';
import type { Goods } from '../../core/contract/returns';
import { mayReturn } from '../../core/returns/carts';
import { draftFromScan, draftOf, withScan, type LineDraft } from '../../core/returns/lineDraft';
import type { ReturnKind } from '../../core/rules/returns';
import { parseScan } from '../../core/rules/scan';
import { reportError, showToast } from '../../core/stores/toasts';
import { scanText } from '../ui/scanner/messages';
import { useScans } from '../ui/scanner/useScans';
import { LineDialog } from './LineDialog';

interface LineEditor {
  /** Goes on the screen's element, for it to hear the scanner. */
  anchor: RefObject<HTMLDivElement | null>;
  open(goods: Goods): void;
  onScan(scanned: string): void;
  dialog: ReactNode;
}

/** The dialog in which a line is filled in, opened by a row or by a scan. Call `useSignals` first. */
export function useLineEditor(type: ReturnKind): LineEditor {
  const draft = useSignal<LineDraft | undefined>(undefined);
  const scans = useRef(Promise.resolve());

  async function take(scanned: string): Promise<void> {
    const scan = parseScan(scanned);
    if ('fault' in scan) return showToast(scanText[scan.fault], 'error');
    draft.value = draft.value ? withScan(draft.value, scan) : await draftFromScan(type, scan);
  }

  // Handle scans one at a time, so that a box scanned while the first one's invoice is looked up still counts.
  function onScan(scanned: string): void {
    scans.current = scans.current.then(() => take(scanned)).catch(reportError);
  }

  return {
    anchor: useScans(onScan, { enabled: mayReturn() }),
    open: useCallback((goods) => void (draft.value = draftOf(type, goods)), [draft, type]),
    onScan,
    dialog: draft.value && (
      <LineDialog type={type} draft={draft.value} onChange={(next) => (draft.value = next)} />
    ),
  };
}
