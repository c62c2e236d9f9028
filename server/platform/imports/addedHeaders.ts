/**
 * The columns that a workbook of rejected rows adds, in English and in Spanish. No importer takes
 * them for a field, as that of holidays would a plain "Motivo".
 */
import type { Cell } from '../files/rows';

export const ROW_HEADERS = ['Original row', 'Fila original'] as const;
export const REASON_HEADERS = ['Reason for rejection', 'Motivo del rechazo'] as const;
/** Over the cells that a text's row had beyond its header. */
export const SURPLUS_HEADERS = ['Surplus cell', 'Celda de más'] as const;

export function isNoteHeader(header?: Cell): boolean {
  return [...ROW_HEADERS, ...REASON_HEADERS].some((added) => added === header);
}

export function isSurplusHeader(header?: Cell): boolean {
  return SURPLUS_HEADERS.some((added) => added === header);
}
