import { FILE_FAULTS, MAX_FILE_BYTES } from '../../../../src/core/rules/orderFile';
import { decodeText } from '../../../platform/files/decodeText';
import { isBlank, isWorkbook, readWorkbook } from '../../../platform/files/readWorkbook';
import { UnreadableFile } from '../../../platform/files/UnreadableFile';
import { checkLength, ROOM_FOR_TITLES } from './checkLength';
import { chooseReading, type Choice } from './chooseReading';
import { OrderFileError } from './OrderFileError';
import type { IsLinked, Reading } from './Reading';
import { sheetReadings } from './table/blocks';
import { textReadings } from './textReadings';

export interface ReadOptions extends Choice {
  /** The pharmacy's own codes, some of which would otherwise pass for words or quantities. */
  isLinked?: IsLinked;
}

const MAX_UNZIPPED = 20 * 1024 * 1024;

/** The one reading of a file. Throws an `OrderFileError` if there is none, or more than one. */
export async function readOrderFile(bytes: Buffer, options: ReadOptions = {}): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES)
    throw new OrderFileError('The file is over 5 MB.', FILE_FAULTS.tooLarge);
  const { layout, isLinked = () => false } = options;
  try {
    const readings = await (isWorkbook(bytes)
      ? workbookReadings(bytes, isLinked)
      : textReadings(decodeText(bytes), isLinked, layout));
    const reading = chooseReading(readings, options);
    checkLength(reading.lines.length);
    return reading;
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new OrderFileError(error.message, error.spanish)
      : error;
  }
}

async function workbookReadings(bytes: Buffer, isLinked: IsLinked): Promise<Reading[]> {
  const sheets = (await readWorkbook(bytes, MAX_UNZIPPED))
    .map((rows, index) => ({ rows: rows.filter((row) => !isBlank(row)), sheet: index + 1 }))
    .filter(({ rows }) => rows.length > 0);
  if (sheets.length === 0) throw new UnreadableFile('empty');
  return sheets.flatMap(({ rows, sheet }) => {
    checkLength(rows.length - ROOM_FOR_TITLES);
    const table = { format: 'xlsx', rows, sheet: sheets.length > 1 ? sheet : undefined };
    return sheetReadings(table, isLinked);
  });
}
