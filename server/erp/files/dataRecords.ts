import { flatMapInBatches } from '../../platform/imports/batchesOf';
import { readText } from '../../platform/imports/cells';
import type { ImportRun } from '../../platform/imports/Importer';
import type { SheetRecord } from '../../platform/imports/Sheet';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';

const SUM_LABEL = /^(sub)?total(es)?\b/i;

/**
 * The rows that belong to documents, for a file in which a missing row changes what the others
 * mean. A printed report's sums and repeated headers are rejected alone, as nothing is lost in them.
 */
export async function dataRecords<Field extends string>(
  { sheet, tally }: ImportRun<Field>,
  fields: { number: Field; labels: readonly Field[] },
): Promise<SheetRecord<Field>[]> {
  if (sheet.hidesRows) {
    const message = say(
      'The sheet has hidden rows, without which the others could be misread. Clear its filter or delete them, and save it again.',
      'La hoja tiene filas ocultas, y sin ellas las demás podrían leerse mal. Quitá el filtro o eliminalas, y guardala de nuevo.',
    );
    throw invalid(message, 'hidden_rows');
  }
  const { number, labels } = fields;
  return flatMapInBatches(sheet.records, (record) => {
    const { row, cells } = record;
    const written = readText(cells[number]);
    const isSum = labels.some((field) => SUM_LABEL.test(readText(cells[field])));
    if (written === sheet.headers[number])
      tally.reject(row, say('The row repeats the header.', 'La fila repite los encabezados.'));
    else if (isSum && !/\d/.test(written))
      tally.reject(row, say('The row is a sum of others.', 'La fila es una suma de otras.'));
    else return [record];
    return [];
  });
}
