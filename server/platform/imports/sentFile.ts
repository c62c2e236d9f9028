/** From a file's bytes to its report, whether a call has just sent it or it has waited for its day. */
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { importFile, ImportReport } from '../../../src/core/contract/operator/imports';
import type { Gateway } from '../Gateway';
import { checkConditions } from './checkConditions';
import type { Importer } from './Importer';
import { readSheetApart, type SheetFile } from './packedSheet';
import type { SheetOptions } from './readSheet';
import type { Sheet } from './Sheet';
import { runImport } from './runImport';

export type ImportOptions = InputOf<typeof importFile>;

export interface SentFile<Options = ImportOptions> {
  gateway: Gateway;
  bytes: Buffer;
  options: Options;
  /** What the importer noted with `markArrival`. */
  arrival: unknown;
}

/** A worker takes only plain data, so the importer's functions are left out. */
export function sheetFile(
  { kind, columns, labels, required, counts }: Importer,
  { bytes, options: { map, encoding } }: SentFile<SheetOptions>,
): SheetFile {
  const layout = { kind, columns, labels, required, counts };
  return { bytes, layout, map, encoding };
}

export async function readSent(importer: Importer, sent: SentFile): Promise<Sheet<string>> {
  const sheet = await readSheetApart(sent.gateway.importWorkers, sheetFile(importer, sent));
  if (importer.takes?.includes('ignore')) checkConditions(sheet.unread, sent.options.ignore);
  return sheet;
}

export async function importSheet(
  importer: Importer,
  sheet: Sheet<string>,
  { gateway, options, arrival }: SentFile,
): Promise<ImportReport> {
  const report = await runImport(importer, { gateway, sheet, options, arrival });
  report.warnings.unshift(...sheet.warnings);
  return sheet.unread.length > 0 ? { ...report, unreadColumns: sheet.unread } : report;
}
