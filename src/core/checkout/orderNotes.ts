/** The note and the vale numbers typed for an order. They are stored until it goes in. */
import { $session } from '../auth/session';
import { readStored, writeStored } from '../storage';

export interface OrderNotes {
  note: string;
  /** By product id. */
  vales: Partial<Record<string, string>>;
}

/** As `sendOrder` takes them. */
export interface SentNotes {
  note?: string;
  vales?: { idProduct: string; number: string }[];
  /** The buyer was told that the order will wait for approval. */
  acceptsApproval?: boolean;
}

/** The order being prepared. `id` changes once it is ordered, so a vale is never used for the next. */
export interface NotesTarget {
  source: 'cart' | 'file';
  kunnr: string;
  id: string;
}

function storageName({ source, kunnr }: NotesTarget): string {
  return `notes:${$session.get()?.userId}:${kunnr}:${source}`;
}

export function readNotes(target: NotesTarget): OrderNotes {
  const stored = readStored<{ id: string; notes: OrderNotes }>(storageName(target));
  return stored?.id === target.id ? stored.notes : { note: '', vales: {} };
}

/** Without notes, it forgets them. */
export function storeNotes(target: NotesTarget, notes?: OrderNotes): void {
  writeStored(storageName(target), notes && { id: target.id, notes });
}

/** A vale whose product has left the order is not sent, as the gateway would refuse the whole. */
export function toSentNotes({ note, vales }: OrderNotes, productIds: readonly string[]): SentNotes {
  const given = productIds
    .map((idProduct) => ({ idProduct, number: vales[idProduct]?.trim() ?? '' }))
    .filter(({ number }) => number);
  return { note: note.trim() || undefined, vales: given.length > 0 ? given : undefined };
}
