import type { PageSetting } from '../../src/core/contract/fields';
import { pageWindow } from './database/sql';

/** What every list answers with. `totalRows` counts the rows of all its pages. */
export interface List<Row> {
  rowList: Row[];
  totalRows: number;
}

export function wholeList<Row>(rowList: Row[]): List<Row> {
  return { rowList, totalRows: rowList.length };
}

/** One page of rows that are already in memory. */
export function pagedList<Row>(rows: readonly Row[], page?: Partial<PageSetting>): List<Row> {
  const { limit, offset } = pageWindow(page);
  return { rowList: rows.slice(offset, offset + limit), totalRows: rows.length };
}
