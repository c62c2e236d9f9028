import { and, eq } from 'drizzle-orm';
import { documentNumber } from '../../server/ledger/documents';
import { answerInSandbox } from '../../server/payments/bank/sandboxBank';
import { pollBank } from '../../server/payments/followDebins';
import { debins, receipts } from '../../server/payments/tables';
import { moveDelivery, runCutoff } from '../../src/core/contract/operator/deliveries';
import { changeAsStaff, listOrders, showOrder } from '../../src/core/contract/operator/orders';
import { recordPayment, reversePayment } from '../../src/core/contract/operator/payments';
import { approveReturn, rejectReturn } from '../../src/core/contract/operator/returns';
import { cancelOrder, changeOrder } from '../../src/core/contract/orderChanges';
import { createDebin, getPayable } from '../../src/core/contract/payments';
import { createReturn, searchGoods, searchReturns } from '../../src/core/contract/returns';
import { toPesos } from '../../src/core/rules/money';
import { openTestGateway } from './gateway';
import { orderLines } from './invoices';
import { addAccount } from './money';
import { one, simulateErp } from './simulatedErp';

const reason = 'Revisado.';
const DAY = 86_400_000;

/** A pharmacy and every step of the loop. `pick` chooses among what there is at that moment. */
export async function openLoop(app: Awaited<ReturnType<typeof openTestGateway>>) {
  const { db, gateway, operator, addBuyer, addProduct } = app;
  const buyer = await addBuyer({ discountPercentage: 31.5, creditLimit: 9_000_000 });
  const { kunnr } = buyer;
  const accountId = await addAccount(buyer);
  const offerTiers = [{ minimum: 5, discountPercentage: 12.5 }];
  const stock = {
    [await addProduct({ pvp: 33_337, taxRate: 10.5, stock: 45, offerTiers })]: 45,
    [await addProduct({ pvp: 199_999, taxRate: 21, stock: 20 })]: 20,
  };
  const erp = simulateErp(operator, kunnr, stock, gateway.now);
  const receiptNumbers: string[] = [];

  /** Acts on one of the orders in a status, with a quantity no higher than its line's. */
  const onOrder = (statuses: string[], act) => async (pick: number) => {
    const { rowList } = await operator.call(listOrders, { status: one(statuses, pick), kunnr });
    const summary = one(rowList, pick);
    const line = summary && (await operator.call(showOrder, summary)).lines[0]!;
    return line && act(summary, line.idProduct, pick % (line.confirmed + 1));
  };

  const steps = {
    ...erp.steps,
    order: (pick: number) =>
      orderLines(buyer, { [one(Object.keys(stock), pick)!]: 1 + (pick % 9) }),
    cutoff: () => operator.call(runCutoff),
    lower: onOrder(['open'], ({ orderNumber }, idProduct, quantity) =>
      buyer.call(changeOrder, { orderNumber, lines: [{ idProduct, quantity }] }),
    ),
    cancel: onOrder(['open'], ({ orderNumber }) => buyer.call(cancelOrder, { orderNumber })),
    lowerAsStaff: onOrder(['open', 'closed'], ({ orderNumber }, code, quantity) =>
      operator.call(changeAsStaff, { orderNumber, reason, lines: [{ code, quantity }] }),
    ),
    ship: onOrder(['closed'], ({ deliveryNumber }, code, units) =>
      operator.call(moveDelivery, {
        deliveryNumber: deliveryNumber ?? '',
        status: 'dispatched',
        lines: [{ code, units }],
      }),
    ),
    stock: erp.sendStock,
    async acknowledge() {
      for (const { id, amount } of await db
        .select()
        .from(receipts)
        .where(and(eq(receipts.kunnr, kunnr), eq(receipts.method, 'debin')))) {
        erp.acknowledge(documentNumber('R', id), toPesos(amount));
      }
    },
    async giveBack(pick: number) {
      const goods = one((await buyer.call(searchGoods)).rowList, pick);
      return (
        goods &&
        buyer.call(createReturn, {
          type: 'missing',
          lines: [{ ...goods, quantity: 1 + (pick % 4) }].map(
            ({ idProduct, invoiceNumber, quantity }) => ({ idProduct, invoiceNumber, quantity }),
          ),
        })
      );
    },
    async decide(pick: number) {
      const { orderNumber } =
        one((await buyer.call(searchReturns, { status: 'pending' })).rowList, pick) ?? {};
      const decision = {
        orderNumber,
        note: 'Revisado.',
        lines: pick % 3 ? [] : [{ position: 1, units: 1 }],
      };
      return orderNumber && operator.call(pick % 5 ? approveReturn : rejectReturn, decision);
    },
    async debin(pick: number) {
      const document = one((await buyer.call(getPayable)).documents, pick);
      return buyer.call(createDebin, {
        accountId,
        ...(pick % 2 && document ? { documentIds: [document.id] } : { amount: pick / 100 }),
      });
    },
    async bank(pick: number) {
      const debin = one(
        await db.select().from(debins).where(eq(debins.kunnr, kunnr)).orderBy(debins.id),
        pick,
      );
      if (debin)
        await answerInSandbox(gateway, debin.reference, pick % 4 ? 'credited' : 'rejected');
      await pollBank.run(gateway);
    },
    async cash(pick: number) {
      const receiptNumber = one(receiptNumbers, pick);
      if (receiptNumber && pick % 2)
        return operator.call(reversePayment, { receiptNumber, reason: 'Error.' });
      const payment = {
        kunnr,
        amount: pick / 100,
        method: 'cash',
        reference: String(pick),
        onAccount: true,
      };
      return receiptNumbers.push((await operator.call(recordPayment, payment)).documentNumber);
    },
  };
  async function nextDay() {
    app.advance(DAY);
    Object.assign(buyer, await app.signIn(kunnr));
  }
  return { buyer, stock, erp, steps, nextDay };
}
