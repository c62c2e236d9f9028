import type { ImportReport } from '../../../src/core/contract/operator/imports';
import type { Db } from '../database/Database';
import { isOutage } from '../database/isOutage';
import type { Gateway } from '../Gateway';
import { databaseAway } from '../Refusal';
import { say } from '../say';
import { defineSetting, type Setting } from '../settings';
import { importApplied } from './events';
import { importedAt } from './importedAt';
import type { Importer, ImportRun } from './Importer';
import { importLock } from './importLock';
import { inImportQueue } from './inImportQueue';
import { Tally } from './Tally';

type Given = Pick<ImportRun<string>, 'gateway' | 'sheet' | 'options' | 'arrival'>;

const IDLE = { done: 0, total: 0 };
const PROGRESS_PERIOD = 250;

export function progressOf(kind: string): Setting<typeof IDLE> {
  return defineSetting(`import.${kind}.progress`, IDLE);
}

/** Stores a file that has been read, one import of a kind at a time. */
export async function runImport(importer: Importer, given: Given): Promise<ImportReport> {
  const { gateway, sheet, options } = given;
  const rows = sheet.records.length;
  const tally = new Tally(rows);
  const lock = importLock(importer.takesTurnsWith ?? importer.kind);
  await inImportQueue(gateway.database, { lock, rows }, (db) =>
    runLocked(importer, { ...given, gateway: { ...gateway, db } }, tally),
  ).catch((error: unknown) => {
    if (!isOutage(error)) throw error;
    gateway.log.error({ err: error, kind: importer.kind }, 'import interrupted');
    throw databaseAway(whyInterrupted(importer));
  });
  const report = tally.report();
  if (!options.dryRun && report.imported > 0) {
    const noting = importedAt(importer.kind).write(gateway.db, gateway.now().toISOString());
    await logIfFails(gateway, noting);
    if (tally.storesMore || mayHaveChanged(report)) {
      await logIfFails(gateway, publishApplied(gateway, importer.kind, report));
    }
  }
  return report;
}

/** A connection that is lost during the commit leaves its outcome unknown. */
function whyInterrupted({ storesInParts }: Importer): string {
  return storesInParts
    ? say(
        'The import lost its connection to the database, and may have stored part of the file. Run it again to store the rest.',
        'Se cortó la conexión con la base de datos y puede haberse guardado una parte del archivo. Importalo de nuevo para guardar el resto.',
      )
    : say(
        'The import lost its connection to the database, and stored none of the file or, if it had just finished, all of it. Run it again.',
        'Se cortó la conexión con la base de datos: no se guardó nada del archivo o, si justo terminaba, se guardó todo. Importalo de nuevo.',
      );
}

/** A feed that repeats itself every few minutes must not fill the audit trail. */
function mayHaveChanged({ changes }: ImportReport): boolean {
  return !changes || changes.added + changes.changed + changes.examples.length > 0;
}

function publishApplied({ db, now }: Gateway, kind: string, report: ImportReport): Promise<void> {
  const { read, imported, rejected, changes } = report;
  const counts = { read, imported, rejected: rejected.length };
  const after = { ...counts, added: changes?.added, changed: changes?.changed };
  return db.transaction((tx) =>
    importApplied.publish(tx, { kunnr: null, now: now(), data: { kind, ...counts }, after }),
  );
}

/** For what follows an import's commit. Its failure must not report a stored file as refused. */
export function logIfFails({ log }: Gateway, step: Promise<void>): Promise<void> {
  return step.catch((error: unknown) => log.warn({ err: error }, 'a step after an import failed'));
}

async function runLocked(importer: Importer, given: Given, tally: Tally): Promise<void> {
  const { gateway, sheet } = given;
  const shown = progressOf(importer.kind);
  const progress = progressWriter(gateway.db, shown, sheet.records.length);
  try {
    await progress(0);
    await importer.run({ ...given, tally, progress });
  } finally {
    await logIfFails(gateway, shown.write(gateway.db, IDLE));
  }
}

/** Each write is a commit, so it makes only a few a second. */
function progressWriter(
  db: Db,
  shown: Setting<typeof IDLE>,
  total: number,
): (done: number) => Promise<void> {
  let nextAt = 0;
  return async (done) => {
    if (performance.now() < nextAt) return;
    nextAt = performance.now() + PROGRESS_PERIOD;
    await shown.write(db, { done, total });
  };
}
