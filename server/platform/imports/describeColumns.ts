import type { ImportColumns } from '../../../src/core/contract/operator/imports';
import { refuseUnreadable, type SheetFile } from './packedSheet';
import { checkHasRows, headersOf, readTable } from './readSheet';

/** A worker's task. A field that several columns could be has none, as an import would not choose. */
export async function describeColumns(file: SheetFile): Promise<Omit<ImportColumns, 'takes'>> {
  const table = await readTable(file.bytes, file.layout, file).catch(refuseUnreadable);
  checkHasRows(table);
  const headers = headersOf(table.header);
  const { columns, labels } = file.layout;
  const fields = Object.keys(columns).map((field) => {
    const [header = null, ...others] = (table.header.places.get(field) ?? []).map(
      (place) => headers[place],
    );
    return { field, label: labels[field] ?? field, header: others.length > 0 ? null : header };
  });
  return { headers: headers.filter((header) => header !== ''), fields };
}
