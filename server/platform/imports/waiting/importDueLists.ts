import { and, eq, inArray, lte } from 'drizzle-orm';
import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { Topic } from '../../../../src/core/contract/hub';
import type { ImportReport } from '../../../../src/core/contract/operator/imports';
import { actingAs, becauseOf } from '../../actor';
import { isDiskFull, isOutage } from '../../database/isOutage';
import type { Gateway } from '../../Gateway';
import type { Job } from '../../jobs';
import { Refusal } from '../../Refusal';
import { say } from '../../say';
import { dayAt } from '../../time';
import type { Importer } from '../Importer';
import { importSheet, readSent } from '../sentFile';
import { listRan } from './events';
import { waitingLists } from './tables';

type List = typeof waitingLists.$inferSelect;
type Ending = Pick<List, 'status' | 'needsReview'> & Partial<Pick<List, 'outcome' | 'failure'>>;

const NOTES_KEPT = 100;

/** One job runs at a time, so a list that it finds running was interrupted. */
const IS_PENDING = inArray(waitingLists.status, ['waiting', 'running']);

/** Imports the lists whose day has come, by day and then in the order of their loading. */
export function importDueLists(
  importers: readonly Importer[],
  refresh: (gateway: Gateway, topics: readonly Topic[]) => void,
): Job {
  async function runList(gateway: Gateway, list: List): Promise<void> {
    const importer = importers.find(({ kind }) => kind === list.options.kind);
    const ending = await importList(gateway, list, importer).then(endingOf, (error: unknown) =>
      failureOf(gateway, error),
    );
    if (importer && ending.status === 'applied') refresh(gateway, importer.refreshes);
    await endList(gateway, list, ending);
  }

  return {
    name: 'waiting lists',
    every: 30_000,
    async run(gateway) {
      for (const { id } of await dueLists(gateway)) {
        const list = await claim(gateway, id);
        if (!list) continue;
        await actingAs(list.loadedBy, () =>
          becauseOf(list.options.reason, () => runList(gateway, list)),
        );
      }
    },
  };
}

function dueLists({ db, now }: Gateway): Promise<{ id: number }[]> {
  const { id, day, loadedAt } = waitingLists;
  const isDue = and(IS_PENDING, lte(day, dayAt(now())));
  return db.select({ id }).from(waitingLists).where(isDue).orderBy(day, loadedAt, id);
}

/** From here on it cannot be cancelled. Undefined if it just was. */
async function claim({ db }: Gateway, id: number): Promise<List | undefined> {
  const isThis = and(eq(waitingLists.id, id), IS_PENDING);
  const [list] = await db.update(waitingLists).set({ status: 'running' }).where(isThis).returning();
  return list;
}

async function importList(
  gateway: Gateway,
  list: List,
  importer?: Importer,
): Promise<ImportReport> {
  if (!importer) throw new Error(`There is no import of "${list.options.kind}".`);
  const sent = {
    gateway,
    bytes: await promisify(gunzip)(Buffer.from(list.base64 ?? '', 'base64')),
    options: { ...list.options, date: list.day, wait: false },
    arrival: await importer.markArrival?.(gateway.db),
  };
  return importSheet(importer, await readSent(importer, sent), sent);
}

function endingOf({ read, imported, rejected, warnings }: ImportReport): Ending {
  const outcome = {
    read,
    imported,
    rejected: rejected.slice(0, NOTES_KEPT),
    warnings: warnings.slice(0, NOTES_KEPT),
  };
  if (imported > 0) return { status: 'applied', outcome, needsReview: rejected.length > 0 };
  const failure = say('Every row was rejected.', 'Se rechazaron todas las filas.');
  return { status: 'failed', outcome, failure, needsReview: true };
}

/** A fault that will pass ends the run, so that the next one tries this list before any later one. */
function failureOf({ log }: Gateway, error: unknown): Ending {
  const isBusy = error instanceof Refusal && [429, 503].includes(error.statusCode);
  if (isBusy || isOutage(error) || isDiskFull(error)) throw error;
  if (error instanceof Refusal)
    return { status: 'failed', failure: error.message, needsReview: true };
  log.error({ err: error }, 'a waiting list met an unexpected error');
  const failure = say(
    "An unexpected error stopped it: see the gateway's log.",
    'La detuvo un error inesperado, que quedó en el registro del servidor.',
  );
  return { status: 'failed', failure, needsReview: true };
}

async function endList(
  { db, log, now }: Gateway,
  { id, day }: List,
  ending: Ending,
): Promise<void> {
  const { status, outcome, failure, needsReview } = ending;
  const rejected = outcome && outcome.read - outcome.imported;
  const after = { list: id, day, imported: outcome?.imported, rejected, note: failure };
  await db.transaction(async (tx) => {
    await tx
      .update(waitingLists)
      .set({ ...ending, base64: null })
      .where(eq(waitingLists.id, id));
    await listRan.publish(tx, { kunnr: null, now: now(), data: { id }, after });
  });
  if (needsReview) log.error({ ...after, status }, 'a waiting list failed or had rejected rows');
}
