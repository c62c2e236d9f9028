import { eq } from 'drizzle-orm';
import { beforeEach, expect, test, vi } from 'vitest';
import { priceHistory, products } from '../../server/catalogue/tables';
import { jobs } from '../../server/domains';
import { waitingLists } from '../../server/platform/imports/waiting/tables';
import { databaseAway, Refusal } from '../../server/platform/Refusal';
import { events } from '../../server/platform/tables';
import { getToday } from '../../src/core/contract/operator/console';
import {
  cancelWaitingList,
  importFile,
  listWaitingLists,
  reviewWaitingList,
} from '../../src/core/contract/operator/imports';
import { dos, record } from '../support/alfabeta';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { addMember } from '../support/staff';

const app = await openTestGateway('empty');
const { db, gateway, operator, setClock } = app;
const job = jobs.find(({ name }) => name === 'waiting lists')!;

const listOf = (code: string, price: number, day = '01/07/2037') =>
  `codigo;nombre;PVP AL ${day}\n${code};${code};${price}\n`;
const load = (file: string | Buffer, options = {}, client: Client = operator) =>
  client.call(importFile, { kind: 'products', wait: true, ...options }, { file });
const productOf = async (name: string) =>
  (await db.select().from(products).where(eq(products.name, name)))[0];
const lists = async () => (await operator.call(listWaitingLists)).rowList;
const toReview = async () => (await operator.call(getToday)).listsToReview;

function runAt(moment = '2037-07-01T03:00:00Z') {
  setClock(moment);
  return gateway.database.withLock('job', (locked) => job.run({ ...gateway, db: locked }));
}

beforeEach(async () => void (await db.delete(waitingLists)));

test('a list waits for midnight in Buenos Aires, and applies once in the name of its loader', async () => {
  const marta = await addMember(app, 'Administración', { username: 'marta' });
  const report = await load(listOf('A', 20), { reason: 'Julio' }, marta);
  expect(report).toMatchObject({ imported: 1, warnings: [], waitsFor: '2037-07-01' });
  await runAt('2037-07-01T02:59:00Z');
  expect(await productOf('A')).toBeUndefined();
  await runAt();
  expect(await productOf('A')).toMatchObject({ pvp: 2000, pricedOn: '2037-07-01' });
  const applied = await db.select().from(events).where(eq(events.type, 'import.applied'));
  expect(applied).toMatchObject([{ actor: { kind: 'staff', name: 'marta' }, reason: 'Julio' }]);

  expect((await load(listOf('A', 25))).waitsFor).toBeUndefined();
  await runAt();
  expect((await productOf('A'))?.pvp).toBe(2500);
  expect(await lists()).toMatchObject([{ status: 'applied', needsReview: false }]);
  expect(await db.select().from(waitingLists)).toMatchObject([{ base64: null }]);
});

test('without the flag a list applies at once, and with it so does one that has no date', async () => {
  const early = await load(listOf('N', 1), { wait: false });
  expect(early.warnings[0]?.reason).toContain('dated 2037-07-01, and its prices apply from today');
  const undated = await load('codigo;nombre;PVP\nN;N;2\n');
  expect(undated.warnings[0]?.reason).toContain('no date to wait for');
  expect((await productOf('N'))?.pvp).toBe(200);
  expect(await lists()).toEqual([]);
});

test('after downtime, lists apply in the order of their days and under them', async () => {
  await load(listOf('B', 30, '03/07/2037'));
  await load(listOf('B', 20));
  await load(dos([record()]), { date: '02/07/2037' });
  await runAt('2037-07-09T12:00:00Z');
  const { id, pvp } = (await productOf('B'))!;
  const history = await db.select().from(priceHistory).where(eq(priceHistory.productId, id));
  expect(pvp).toBe(3000);
  expect(history.map(({ day }) => day).sort()).toEqual(['2037-07-01', '2037-07-03']);
  expect((await productOf('ÁCIDO FÓLICO'))?.pricedOn).toBe('2037-07-02');
});

test("one file is one list, and of one day's files the last sent wins", async () => {
  const [first, repeat] = await Promise.all([load(listOf('C', 1)), load(listOf('C', 1))]);
  expect(repeat.waitingListId).toBe(first.waitingListId);
  const other = await load(listOf('C', 2));
  expect(other.warnings[0]?.reason).toContain(`List ${first.waitingListId} waits for the same day`);
  const moved = await load(listOf('C', 1), { date: '2037-08-01', dryRun: true });
  expect(moved.warnings[0]?.reason).toContain('also waits for 2037-07-01');
  await load(listOf('C', 1));
  expect(await lists()).toHaveLength(2);
  await runAt();
  expect((await productOf('C'))?.pvp).toBe(100);
});

test('a cancelled list never applies, and one that ran cannot be cancelled', async () => {
  const [dropped, kept] = [await load(listOf('D', 1)), await load(listOf('E', 1))];
  const cancel = (id?: number) => operator.call(cancelWaitingList, { id });
  await cancel(dropped.waitingListId);
  expect((await cancel(dropped.waitingListId)).status).toBe('cancelled');
  await runAt();
  expect(await productOf('D')).toBeUndefined();
  await expect(cancel(kept.waitingListId)).rejects.toMatchObject({ code: 'not_waiting' });
  await expect(cancel(999)).rejects.toMatchObject({ statusCode: 404 });
});

test('a failure and rejected rows are flagged until seen, and an outage is tried again', async () => {
  await load(listOf('F', 1));
  await load(`${listOf('G', 1)}H;H;caro\n`);
  const reading = vi.spyOn(gateway.importWorkers, 'run');
  reading.mockRejectedValueOnce(databaseAway());
  await expect(runAt()).rejects.toMatchObject({ code: 'database_away' });
  expect((await lists()).map(({ status }) => status)).toEqual(['waiting', 'running']);

  reading.mockRejectedValueOnce(new Refusal(413, 'too_heavy', 'Too heavy.'));
  await runAt();
  reading.mockRestore();
  const ran = await lists();
  expect(ran).toMatchObject([
    { status: 'applied', outcome: { imported: 1, rejected: [{ row: 3 }] } },
    { status: 'failed', summary: 'Failed: Too heavy.' },
  ]);
  expect(await toReview()).toBe(2);
  for (const { id } of ran) await operator.call(reviewWaitingList, { id });
  expect(await toReview()).toBe(0);
});

test('stock never waits, nor a file with no usable row, and offers need not', async () => {
  const withStock = 'codigo;nombre;PVP AL 01/07/2037;stock\nS;S;1;5\n';
  await expect(load(withStock)).rejects.toMatchObject({ code: 'stock_cannot_wait' });
  await expect(load('codigo;stock\nS;1\n', { kind: 'stock' })).rejects.toThrow('stale');
  await expect(load('fecha\n01/05/2037\n', { kind: 'holidays' })).rejects.toThrow('no --wait');
  expect((await load(listOf('S', -1))).waitsFor).toBeUndefined();
  expect((await load(withStock, { date: '2020-01-01' })).imported).toBe(1);
  const offer = await load('codigo;minimo;descuento\nS;2;10\n', { kind: 'offers' });
  expect(offer).toMatchObject({ imported: 1 });
  expect(await lists()).toEqual([]);
  expect((await load(withStock, { map: ['stock='] })).waitsFor).toBe('2037-07-01');
});
