import { and, eq, ne, or } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { ImportReport } from '../../../../src/core/contract/operator/imports';
import { formatDate } from '../../../../src/core/rules/format';
import { currentActor } from '../../actor';
import type { Db } from '../../database/Database';
import { only } from '../../database/sql';
import { say } from '../../say';
import type { SentFile } from '../sentFile';
import { listScheduled } from './events';
import { IS_WAITING, waitingLists } from './tables';

interface ListKey {
  day: string;
  digest: string;
}

/** Keeps a file for its day, and adds that to the report of its dry run. */
export async function holdList(
  sent: SentFile,
  day: string,
  report: ImportReport,
): Promise<ImportReport> {
  if (report.imported === 0) return report;
  const key = { day, digest: createHash('sha256').update(sent.bytes).digest('base64url') };
  const warnings = [...(await warnOfOthers(sent.gateway.db, key)), ...report.warnings];
  const waitingListId = sent.options.dryRun ? undefined : await store(sent, key);
  return { ...report, warnings, waitsFor: day, waitingListId };
}

/** The same file for the same day is one list, which takes the latest options and turn. */
async function store({ gateway, bytes, options }: SentFile, key: ListKey): Promise<number> {
  const base64 = (await promisify(gzip)(bytes)).toString('base64');
  const now = gateway.now();
  const loading = { options, loadedBy: currentActor(), loadedAt: now };
  return gateway.db.transaction(async (tx) => {
    const stored = await tx
      .insert(waitingLists)
      .values({ ...key, ...loading, base64 })
      .onConflictDoUpdate({
        target: [waitingLists.day, waitingLists.digest],
        targetWhere: IS_WAITING,
        set: loading,
      })
      .returning({ id: waitingLists.id });
    const { id } = only(stored);
    const after = { list: id, day: key.day };
    await listScheduled.publish(tx, { kunnr: null, now, data: { id }, after });
    return id;
  });
}

/** Whoever corrects a file or its date may think that the earlier list is gone. */
async function warnOfOthers(db: Db, key: ListKey): Promise<ImportReport['warnings']> {
  const { id, day, digest } = waitingLists;
  const isOtherFile = and(eq(day, key.day), ne(digest, key.digest));
  const isOtherDay = and(ne(day, key.day), eq(digest, key.digest));
  const others = await db
    .select({ id, day })
    .from(waitingLists)
    .where(and(IS_WAITING, or(isOtherFile, isOtherDay)))
    .orderBy(id);
  return others.map((other) => ({
    row: 1,
    reason:
      other.day === key.day
        ? say(
            `List ${other.id} waits for the same day, and applies before this one. Cancel it if this one replaces it`,
            `La lista ${other.id} espera el mismo día, y se aplica antes que esta. Cancelala si esta la reemplaza`,
          )
        : say(
            `The same file also waits for ${other.day}, as list ${other.id}. Cancel it if that day was a mistake`,
            `El mismo archivo también espera el ${formatDate(other.day)}, como lista ${other.id}. Cancelala si esa fecha fue un error`,
          ),
  }));
}
