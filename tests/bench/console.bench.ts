/** Whether the console's lists slow down between 80 customers and 800, each with a year of orders. */
import { sql } from 'drizzle-orm';
import { openApp } from '../../server/app';
import { noteExceeded } from '../../server/ledger/exceeded';
import { readConfig } from '../../server/platform/config';
import { searchEntries } from '../../src/core/contract/operator/billing';
import { findAnything, getPulse, getToday } from '../../src/core/contract/operator/console';
import { searchCustomers, showCustomer } from '../../src/core/contract/operator/customers';
import { searchAllDeliveries } from '../../src/core/contract/operator/deliveries';
import { searchSentNotifications } from '../../src/core/contract/operator/notifications';
import { searchAuditTrail } from '../../src/core/contract/operator/operations';
import { getOrderStory, searchAllOrders } from '../../src/core/contract/operator/orders';
import { listAllReturns } from '../../src/core/contract/operator/returns';
import { listAllUsers } from '../../src/core/contract/operator/users';
import { reportGrowth } from '../support/bench';
import { clientOf, inProcess } from '../support/client';
import { openFixtures } from '../support/fixtures';
import { addMember } from '../support/staff';
import { copyDatabase, prepareTemplate } from '../support/templates';
import { addYearOfTrade, kunnrAt } from '../support/yearOfTrade';

const kunnr = kunnrAt(7);

const LISTS = [
  ['pulse', getPulse],
  ['today', getToday],
  ['search, a name', findAnything, { searchText: 'farmacia c4' }],
  ['search, a number', findAnything, { searchText: '1000123' }],
  ['search, a lot', findAnything, { searchText: 'L77' }],
  ['customers', searchCustomers],
  ['customers, by name', searchCustomers, { searchText: 'farmacia' }],
  ['customers, blocked', searchCustomers, { status: 'disabled' }],
  ['customers, exceeded', searchCustomers, { status: 'exceeded' }],
  ['a customer', showCustomer, { kunnr }],
  ['its orders', searchAllOrders, { kunnr }],
  ['its ledger', searchEntries, { kunnr }],
  ['its open items', searchEntries, { kunnr, onlyOpen: true }],
  ['its returns', listAllReturns, { kunnr }],
  ['its users', listAllUsers, { kunnr }],
  ['its notifications', searchSentNotifications, { kunnr }],
  ['orders', searchAllOrders],
  ...['open', 'held', 'uninvoiced', 'delivered', 'cancelled'].map((status) => [
    `orders, ${status}`,
    searchAllOrders,
    { status },
  ]),
  ["an order's story", getOrderStory, { orderNumber: '1000123' }],
  ...['preparing', 'delivered'].map((status) => [
    `deliveries, ${status}`,
    searchAllDeliveries,
    { status },
  ]),
  ['returns', listAllReturns],
  ['returns, pending', listAllReturns, { status: 'pending' }],
  ['audit', searchAuditTrail, { byOperators: true }],
  ['audit, everyone', searchAuditTrail],
  ['audit, a customer', searchAuditTrail, { byOperators: true, kunnr }],
  ['audit, a rare topic', searchAuditTrail, { byOperators: true, type: 'staff.' }],
  ['audit, a rare actor', searchAuditTrail, { actor: 'nadie' }],
];

const OF_A_SALESPERSON = ['today', 'customers', 'orders', 'deliveries, delivered', 'returns'];

async function distributorOf(customers: number) {
  const { dataDir, env, remove } = await copyDatabase('empty');
  const { http, gateway } = await openApp(readConfig({ data: dataDir }, env));
  const { db, localKey } = gateway;
  await addYearOfTrade(db, customers, await openFixtures(db, null).addProduct());
  await noteExceeded(db);
  await db.execute(sql`vacuum analyze`);
  const withToken = (token?: string) => clientOf(inProcess(http), token);
  const clients = { operator: withToken(localKey), anonymous: withToken(), withToken };
  const assigned = Array.from({ length: 40 }, (_, at) => kunnrAt(at + 1));
  return {
    administrator: await addMember(clients, 'Administración'),
    salesperson: await addMember(clients, 'Ventas', { customers: assigned }),
    close: () => http.close().then(remove),
  };
}

await prepareTemplate('empty');
const distributors = [await distributorOf(80), await distributorOf(800)];
for (const [name, endpoint, input] of LISTS) {
  const request = {
    ...input,
    ...(endpoint.method === 'POST' && { pageSetting: { PageIndex: 1, PageSize: 25 } }),
  };
  for (const role of OF_A_SALESPERSON.includes(name)
    ? ['administrator', 'salesperson']
    : ['administrator']) {
    const measure = role === 'salesperson' ? `${name}, of 40 assigned customers` : name;
    await reportGrowth(
      measure,
      distributors.map((one) => () => one[role].call(endpoint, request)),
    );
  }
}
for (const { close } of distributors) await close();
