import type { ImportReport } from '../../../src/core/contract/operator/imports';
import type { Cell } from '../files/rows';
import type { Labels } from './labels';

export interface SheetRecord<Field extends string> {
  row: number;
  /** Only the fields that the file has. */
  cells: Partial<Record<Field, Cell>>;
  /** Why the row cannot be trusted, whatever its cells say. */
  fault?: string;
}

export interface Sheet<Field extends string> {
  /** The header that each found field goes by in this file. */
  headers: Partial<Record<Field, string>>;
  labels: Labels<Field>;
  /** Every header, recognised or not. */
  allHeaders: string[];
  /** The headers that no field goes by. */
  unread: string[];
  records: SheetRecord<Field>[];
  /** A workbook's hidden rows are not among the records. */
  hidesRows?: boolean;
  /** Of a format whose rows are dated: the last of their days. */
  latestDay?: string;
  /** About the file itself, such as its hidden rows. */
  warnings: ImportReport['warnings'];
}
