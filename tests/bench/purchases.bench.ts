/** What a pharmacy's history adds to a search on PAMI's list. */
import { sql } from 'drizzle-orm';
import { searchProducts } from '../../src/core/contract/search';
import { reportGrowth, withEmptyGateway } from '../support/bench';
import { stockMarket, withDatabase } from '../support/market';
import { realCatalogue } from '../support/processes';
import { addPurchaseHistory } from '../support/purchaseHistory';

const LINES_EACH = 50;
const TEXTS = ['ibuprofeno', 'amoxidal 500', 'losartan 50 x 30', 'comp'];

async function measure(file: string) {
  await withEmptyGateway(async (gateway) => {
    const { kunnrs } = await stockMarket(gateway, 4);
    await gateway.run('import', 'products', file);
    await withDatabase(gateway, async (db) => {
      for (const kunnr of kunnrs.slice(1)) await addPurchaseHistory(db, kunnr, 3 * 365, LINES_EACH);
      await db.execute(sql`vacuum analyze`);
    });
    await gateway.start();
    const buyers = await Promise.all(kunnrs.slice(0, 2).map((kunnr) => gateway.signIn(kunnr)));
    for (const searchText of TEXTS) {
      await reportGrowth(
        `"${searchText}", with no orders and with three years of them`,
        buyers.map((buyer) => () => buyer.call(searchProducts, { searchText })),
      );
    }
  });
}

const file = realCatalogue('pami-2026-07.xlsx');
if (file) await measure(file);
else console.log('Skipped: pami-2026-07.xlsx is not in the repository. Set BOTICA_CATALOGUES.');
