import { FILE_FAULTS, MAX_FILE_BYTES } from '../../../src/core/rules/orderFile';
import { decodeTable } from '../../platform/files/decodeText';
import { isWorkbook, readWorkbook, type Workbook } from '../../platform/files/readWorkbook';
import { UnreadableFile } from '../../platform/files/UnreadableFile';
import { checkLength, checkNamedLength, ROOM_FOR_TITLES } from './checkLength';
import { chooseReading, type Choice } from './chooseReading';
import { OrderFileError } from './OrderFileError';
import { isNamed, type IsLinked, type Reading } from './Reading';
import { allowanceFor } from './table/allowance';
import { sheetReadings } from './table/blocks';
import { textReadings } from './textReadings';

export interface ReadOptions extends Choice {
  /** The pharmacy's own codes, some of which would otherwise pass for words or quantities. */
  isLinked?: IsLinked;
  encoding?: string;
}

const MAX_UNZIPPED = 20 * 1024 * 1024;

/** The one reading of a file. Throws an `OrderFileError` if there is none, or more than one. */
export async function readOrderFile(bytes: Buffer, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new OrderFileError('The file is over 5 MB.', FILE_FAULTS.tooLarge);
  const { layout, encoding, isLinked = () => false } = options;
  try {
    const readings = isWorkbook(bytes)
      ? workbookReadings(await readWorkbook(bytes, MAX_UNZIPPED), isLinked, layout)
      : textReadings(decodeTable(bytes, encoding), isLinked, layout);
    const reading = chooseReading(readings, options);
    checkLength(reading.lines.length);
    checkNamedLength(reading.lines.filter(isNamed).length);
    return reading;
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new OrderFileError(error.message, error.spanish)
      : error;
  }
}

function workbookReadings(workbook: Workbook, isLinked: IsLinked, layout?: string): Reading[] {
  const { format, sheets, hiddenSheets } = workbook;
  for (const { rows } of sheets) checkLength(rows.length - ROOM_FOR_TITLES);
  const allowance = allowanceFor(
    sheets.flatMap(({ rows }) => rows),
    layout,
  );
  return sheets.flatMap(({ rows, number, hiddenRows }) => {
    const table = { format, rows, allowance, sheet: sheets.length > 1 ? number : undefined };
    const hidden = { rows: hiddenRows, sheets: hiddenSheets };
    const hidesAny = hiddenRows.length + hiddenSheets.length > 0;
    return sheetReadings(table, isLinked).map((one) => (hidesAny ? { ...one, hidden } : one));
  });
}
