import { and, eq, gt } from 'drizzle-orm';
import type { InputOf, OutputOf } from '../../../src/core/contract/endpoint';
import type { readFeed } from '../../../src/core/contract/programFeed';
import type { Db } from '../../platform/database/Database';
import type { UserContext } from '../../platform/http/route';
import { forbidden, invalid } from '../../platform/Refusal';
import { feedEntries, type FeedKind } from '../tables';
import { describeDeliveries, describeInvoices, describeReturnCredits } from './describeRecords';
import { numberFeed } from './numberFeed';

type Page = OutputOf<typeof readFeed>;
type Entry = typeof feedEntries.$inferSelect;

const DEFAULT_TAKE = 50;

export async function feedPage({
  db,
  caller,
  input,
}: UserContext<InputOf<typeof readFeed>>): Promise<Page> {
  if (!caller.permissions.includes('historial:Consultar:repartos'))
    throw forbidden('No tenés permiso para ver los repartos.');
  const { kunnr } = caller.pharmacy;
  const { take = DEFAULT_TAKE } = input;
  const end = await numberFeed(db, kunnr);
  const after = input.after ? readCursor(input.after, kunnr, end) : 0;
  // In one snapshot, so that a record's lines are those of its head.
  return db.transaction(
    async (tx) => {
      const found = await tx
        .select()
        .from(feedEntries)
        .where(and(eq(feedEntries.kunnr, kunnr), gt(feedEntries.sequence, after)))
        .orderBy(feedEntries.sequence)
        .limit(take + 1);
      const page = found.slice(0, take);
      const reached = page.at(-1)?.sequence ?? after;
      return {
        entries: await describe(tx, page),
        cursor: `${kunnr}-${reached}`,
        hasMore: found.length > take,
        endCursor: `${kunnr}-${Math.max(end, reached)}`,
      };
    },
    { isolationLevel: 'repeatable read', accessMode: 'read only' },
  );
}

/** Going on from another branch's cursor, or from one newer than a restored backup, would skip entries. */
function readCursor(cursor: string, kunnr: string, end: number): number {
  const [, owner, place] = /^(\d{10})-(\d+)$/.exec(cursor) ?? [];
  const fault =
    (!owner && 'no es de los que da esta llamada') ||
    (owner !== kunnr && `es de la cuenta ${owner}, y no de la ${kunnr}`) ||
    (Number(place) > end && 'está más allá del final. Volvé a leer sin cursor');
  if (fault) throw invalid(`El cursor «${cursor}» ${fault}.`, 'bad_cursor');
  return Number(place);
}

async function describe(tx: Db, page: readonly Entry[]): Promise<Page['entries']> {
  if (page.length === 0) return [];
  const idsOf = (wanted: FeedKind): number[] =>
    page.filter(({ kind }) => kind === wanted).map(({ recordId }) => recordId);
  const deliveries = await describeDeliveries(tx, idsOf('delivery'));
  const documents = {
    invoice: await describeInvoices(tx, idsOf('invoice')),
    return: await describeReturnCredits(tx, idsOf('return')),
  };
  return page.map(({ kind, recordId }) =>
    kind === 'delivery'
      ? { delivery: deliveries.get(recordId) }
      : { document: documents[kind].get(recordId) },
  );
}
