/** What several of the operator's calls have in common. */
import { array, boolean, number, object, optional, string, text, type Schema } from '../fields';

export const READS = { needs: 'operator', writes: false } as const;
export const WRITES = { method: 'POST', needs: 'operator', writes: true } as const;

/** Why it is done. The audit trail keeps it. */
export const reason = optional(text(200));

/** The `version` that the record had when it was read. If it has changed since, the call gets 409. */
export const seenVersion = optional(text(40));

export const actor = object({ kind: string, name: string });

export interface CountedPage<Row> {
  rowList: Row[];
  totalRows: number;
  /** The counting stopped at `totalRows`, and there are more. */
  hasMore?: boolean;
}

/** A page of a list that grows without end, and so is counted only some way ahead. */
export function countedPage<Row>(row: Schema<Row>): Schema<CountedPage<Row>> {
  return object({ rowList: array(row), totalRows: number, hasMore: optional(boolean) });
}

/** The version of a record that does not exist yet. */
export const NEW_RECORD = 'new';
