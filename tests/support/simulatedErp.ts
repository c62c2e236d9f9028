import { sumOf } from '../../server/platform/sums';
import { dayAt } from '../../server/platform/time';
import { sendDocument, sendStatement } from '../../src/core/contract/operator/documents';
import { exportChanges } from '../../src/core/contract/operator/erp';
import { importFile } from '../../src/core/contract/operator/imports';
import { listOrders, showOrder } from '../../src/core/contract/operator/orders';
import { recordPayment } from '../../src/core/contract/operator/payments';
import { listAllReturns } from '../../src/core/contract/operator/returns';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import type { Client } from './client';
import { erpDocument, fiscalNumber } from './erp';

interface Item {
  type: string;
  number: string;
  /** In centavos, and negative for a credit. */
  balance: number;
}

export const one = <Item>(items: Item[], pick: number) => items[pick % items.length];

/**
 * One customer's side of an ERP, with books and stock of its own. What it has to tell Botica waits in
 * an outbox, and leaves in any order, late or twice.
 */
export function simulateErp(
  operator: Client,
  kunnr: string,
  stock: Record<string, number>,
  now: () => Date,
) {
  const books: Item[] = [];
  const outbox: (() => Promise<unknown>)[] = [];
  const stockFiles: { cursor: number; file: string }[] = [];
  /** By order number: its confirmed units by product, as last read, and what is left to bill. */
  const read = new Map<string, Record<string, number>>();
  const billed = new Map<string, number | 'all'>();
  const known = new Set<string>();
  let cursor = 0;

  /** A credit pays the newest debits first, unlike Botica, unless it is left open. */
  function book(type: string, number: string, amount: number, isLeftOpen = false) {
    const item = { type, number, balance: amount };
    for (const debit of amount < 0 && !isLeftOpen ? books.toReversed() : []) {
      const paid = Math.max(0, Math.min(debit.balance, -item.balance));
      debit.balance -= paid;
      item.balance += paid;
    }
    books.push(item);
  }

  function issue(fields, isLeftOpen = false) {
    const document = erpDocument({ kunnr, issuedOn: dayAt(now()), ...fields });
    const sign = document.type === 'creditNote' ? -1 : 1;
    book(document.type, document.number, sign * toCentavos(document.total), isLeftOpen);
    outbox.push(() => operator.call(sendDocument, document));
  }

  function receive(amount: number, fields = {}) {
    const payment = {
      kunnr,
      amount,
      method: 'transfer',
      reference: fiscalNumber(),
      paidOn: dayAt(now()),
      onAccount: true,
      ...fields,
    };
    book('receipt', payment.reference, -toCentavos(amount));
    outbox.push(() => operator.call(recordPayment, payment));
  }

  /** Whether this is the first that the ERP hears of it. */
  const learns = (what: string) => !known.has(what) && !!known.add(what);

  const steps = {
    async invoice(pick: number) {
      const { rowList } = await operator.call(listOrders, { status: 'uninvoiced', kunnr });
      const orderNumber = one(rowList, pick)?.orderNumber;
      if (!orderNumber) return;
      const [line] = (await operator.call(showOrder, { orderNumber })).lines;
      const before = billed.get(orderNumber) ?? 0;
      if (before === 'all' || line!.confirmed <= before) return;
      const [units, partial] = [1 + (pick % (line!.confirmed - before)), pick % 3 === 0];
      billed.set(orderNumber, partial ? before + units : 'all');
      const lines = [
        [line!.idProduct, units, toPesos(toCentavos(line!.unitPrice) * units), toPesos(pick % 900)],
      ];
      issue({
        orderNumbers: [orderNumber],
        partial,
        lines,
        otherTaxes: [{ name: 'IIBB', amount: toPesos(pick % 700) }],
      });
    },
    async note(pick: number) {
      const type = one(['invoice', 'creditNote', 'debitNote'], pick);
      issue(
        { type, lines: [{ description: 'Otros', units: 1, net: toPesos(pick), tax: 0 }] },
        pick % 2 === 0,
      );
    },
    collect: async (pick: number) => receive(toPesos(pick)),
    async creditReturns() {
      const { rowList } = await operator.call(listAllReturns, {
        pageSetting: { PageIndex: 1, PageSize: 2000 },
      });
      for (const { orderNumber, credit, creditNoteNumber } of rowList.filter(
        (row) => row.kunnr === kunnr,
      )) {
        if (!credit || creditNoteNumber || !learns(orderNumber)) continue;
        issue({
          type: 'creditNote',
          returnNumber: orderNumber,
          lines: [{ description: 'Devolución', units: 1, net: credit, tax: 0 }],
        });
      }
    },
    async post(pick: number) {
      const message = one(outbox, pick);
      await message?.();
      if (message && pick % 4 && outbox.includes(message))
        outbox.splice(outbox.indexOf(message), 1);
    },
  };

  return {
    steps,
    debt: () => sumOf(books, ({ balance }) => balance),
    acknowledge(receiptNumber: string, amount: number) {
      if (learns(receiptNumber)) receive(amount, { receiptNumber });
    },
    async emptyOutbox(pick: number) {
      while (outbox.length > 0) await outbox.splice(pick % outbox.length, 1)[0]!();
    },
    state(dryRun = false) {
      const items = books
        .filter(({ balance }) => balance !== 0)
        .map((item) => ({ ...item, balance: toPesos(item.balance) }));
      return operator.call(sendStatement, {
        asOf: now().toISOString(),
        dryRun,
        customers: [{ kunnr, items }],
      });
    },
    /** Reads the changes, writes a stock file, and imports any of those written so far. */
    async sendStock(pick: number) {
      for (let hasMore = true; hasMore;) {
        const page = await operator.call(exportChanges, { after: cursor, take: 500 });
        for (const { orderNumber, lines } of page.changes) {
          read.set(
            orderNumber,
            Object.fromEntries(lines.map((line) => [line.idProduct, line.confirmed])),
          );
        }
        ({ cursor, hasMore } = page);
      }
      const rows = Object.entries(stock).map(
        ([id, units]) => `${id};${units - sumOf([...read.values()], (taken) => taken[id] ?? 0)}`,
      );
      stockFiles.push({ cursor, file: ['Codigo;Stock', ...rows].join('\n') });
      const { cursor: asOfChange, file } = one(stockFiles, pick)!;
      return operator.call(importFile, { kind: 'stock', asOfChange }, { file });
    },
  };
}
