export const DEFAULT_PAGE_SIZE = 10;

export function totalPages(totalRows: number, pageSize: number): number {
  return Math.max(1, Math.ceil(totalRows / pageSize));
}

/** Pages count from 1. */
export function pageOf<Row>(rows: readonly Row[], page: number, pageSize: number): Row[] {
  const start = (Math.max(page, 1) - 1) * pageSize;
  return rows.slice(start, start + pageSize);
}
