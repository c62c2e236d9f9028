import { sql } from 'drizzle-orm';
import { toKunnr } from '../../src/core/rules/codes';
import { ECOMMERCE_STATUSES, type EcommerceStatus } from '../../src/core/rules/ecommerce';
import { MAX_QUANTITY } from '../../src/core/rules/quantity';
import { STATUS_NAMES } from '../../src/core/rules/statusNames';
import { insertMany } from '../platform/database/sql';
import type { Cell } from '../platform/files/rows';
import { amountColumn } from '../platform/imports/amountColumn';
import { batchesOf, flatMapInBatches } from '../platform/imports/batchesOf';
import { readCode, readDay, readText, readWhole, required } from '../platform/imports/cells';
import { headerKey } from '../platform/imports/columns';
import type { Importer, ImportRun } from '../platform/imports/Importer';
import { fieldNamer, type Labels } from '../platform/imports/labels';
import type { SheetRecord } from '../platform/imports/Sheet';
import { RowFault } from '../platform/imports/Tally';
import { say } from '../platform/say';
import { sumOf } from '../platform/sums';
import { asKey, KUNNR_HEADERS, KUNNR_LABEL, kunnrReader, recordsImported } from './importedRecords';
import { ecommerceOrders } from './tables';

const COLUMNS = {
  kunnr: KUNNR_HEADERS,
  number: ['pedido', 'nropedido', 'orden', 'numero', 'nro'],
  day: ['fecha', 'date'],
  channel: ['canal', 'tienda'],
  buyer: ['comprador', 'consumidor', 'destinatario'],
  status: ['estado'],
  barcode: ['codigodebarras', 'ean', 'gtin', 'codigo'],
  product: ['producto', 'descripcion'],
  units: ['cantidad', 'unidades', 'quantity'],
  price: ['preciounitario', 'precio'],
} as const;

type Field = keyof typeof COLUMNS;
type Order = typeof ecommerceOrders.$inferSelect;

const LABELS: Labels<Field> = {
  kunnr: KUNNR_LABEL,
  number: 'Número de pedido',
  day: 'Fecha',
  channel: 'Canal',
  buyer: 'Comprador',
  status: 'Estado',
  barcode: 'Código de barras',
  product: 'Producto',
  units: 'Cantidad',
  price: 'Precio unitario',
};
const fieldName = fieldNamer(LABELS);

/** A billion pesos a unit, which keeps any order's total exact. */
const MAX_PRICE = 100_000_000_000;

/** A row for each line. Importing an order again replaces it, but for a status that has moved on. */
export const ecommerceImporter: Importer<Field> = {
  kind: 'ecommerce',
  refreshes: ['orders'],
  columns: COLUMNS,
  labels: LABELS,
  required: [['kunnr'], ['number'], ['day'], ['product'], ['units'], ['price']],
  counts: ['units'],
  async run(run) {
    const { db, now } = run.gateway;
    const orders = await readOrders(run);
    if (run.options.dryRun || orders.length === 0) return;
    await db.transaction(async (tx) => {
      await insertMany(
        tx,
        ecommerceOrders,
        orders,
        sql`on conflict (kunnr, number) do update set day = excluded.day,
          channel = excluded.channel, buyer = excluded.buyer,
          lines = excluded.lines, total = excluded.total,
          status = case when ecommerce_orders.status = 'pending' or excluded.status = 'cancelled'
            then excluded.status else ecommerce_orders.status end`,
      );
      await recordsImported.publish(tx, {
        kunnr: null,
        now: now(),
        data: { kind: 'ecommerce', records: orders.length },
      });
    });
  },
};

/** One bad line rejects its whole order, which would otherwise show with a wrong total. */
async function readOrders(run: ImportRun<Field>): Promise<Order[]> {
  const readRow = await rowReader(run);
  return flatMapInBatches(await groupByOrder(run.sheet.records), (records) => {
    const read = run.tally.accept(records, (record) => ({
      row: record.row,
      part: readRow(record),
    }));
    const [first] = read;
    if (!first) return [];
    const bad = records.find(({ row }) => !read.some((good) => good.row === row));
    const other = read.find(({ part }) => part.day !== first.part.day);
    if (bad || other) {
      const reason = bad
        ? say(
            `Row ${bad.row}, of the same order, is rejected.`,
            `Se rechazó la fila ${bad.row}, del mismo pedido.`,
          )
        : say(
            `Row ${other?.row} gives this order another day.`,
            `La fila ${other?.row} le da otra fecha a este pedido.`,
          );
      for (const { row } of read) run.tally.reject(row, reason);
      return [];
    }
    const lines = read.flatMap(({ part }) => part.lines);
    return [{ ...first.part, lines, total: sumOf(read, ({ part }) => part.total) }];
  });
}

/** A line that lacks its customer or number, as under a merged cell, counts with the line above. */
async function groupByOrder(
  records: readonly SheetRecord<Field>[],
): Promise<SheetRecord<Field>[][]> {
  const groups = new Map<string, SheetRecord<Field>[]>();
  let [customer, number] = ['', ''];
  for await (const batch of batchesOf(records)) {
    for (const record of batch) {
      customer = readCode(record.cells.kunnr) || customer;
      number = readCode(record.cells.number) || number;
      const key = `${toKunnr(customer)} ${number}`;
      if (!groups.get(key)?.push(record)) groups.set(key, [record]);
    }
  }
  return [...groups.values()];
}

/** Reads a row as an order of one line. */
async function rowReader({
  gateway,
  sheet,
}: ImportRun<Field>): Promise<(record: SheetRecord<Field>) => Order> {
  const readKunnr = await kunnrReader(gateway.db);
  const readPrice = await amountColumn(sheet, 'price');
  return ({ cells }) => {
    const quantity = fieldName('units', 'quantity');
    const units = required(readWhole(cells.units, quantity, MAX_QUANTITY), quantity);
    const unitPrice = required(readPrice(cells.price), fieldName('price')).centavos;
    if (units === 0) throw new RowFault(say('The quantity is 0.', 'La cantidad es 0.'));
    if (unitPrice < 0 || unitPrice > MAX_PRICE)
      throw new RowFault(
        say(
          `The price "${readText(cells.price)}" is out of range.`,
          `El precio "${readText(cells.price)}" es negativo o demasiado alto.`,
        ),
      );
    const productName = required(readText(cells.product), fieldName('product'));
    return {
      kunnr: readKunnr(cells.kunnr),
      number: asKey(readCode(cells.number), fieldName('number', 'order number')),
      day: required(readDay(cells.day, fieldName('day')), fieldName('day')),
      channel: readText(cells.channel),
      buyer: readText(cells.buyer),
      status: readStatus(cells.status),
      lines: [{ barcode: readCode(cells.barcode), productName, units, unitPrice }],
      total: units * unitPrice,
    };
  };
}

function readStatus(cell?: Cell): EcommerceStatus {
  const key = headerKey(cell ?? '') || 'pending';
  const status = ECOMMERCE_STATUSES.find((known) =>
    [known, headerKey(STATUS_NAMES[known])].includes(key),
  );
  if (status) return status;
  const names = ECOMMERCE_STATUSES.map((known) => STATUS_NAMES[known]).join(', ');
  throw new RowFault(
    say(
      `The status "${readText(cell)}" is none of: ${names}.`,
      `El estado "${readText(cell)}" no es ninguno de estos: ${names}.`,
    ),
  );
}
