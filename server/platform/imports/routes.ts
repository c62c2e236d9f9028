import type { InputOf } from '../../../src/core/contract/endpoint';
import { UnreadableFile } from '../files/UnreadableFile';
import { fileOf } from '../http/mountRoutes';
import { route, type Route } from '../http/route';
import { invalid, notFound } from '../Refusal';
import { defineSetting, type Setting } from '../settings';
import { getImportProgress, importFile } from './contract';
import { importedAt } from './importedAt';
import type { Importer } from './Importer';
import { readSheet } from './readSheet';
import { Tally } from './Tally';

const IDLE = { done: 0, total: 0 };

function progressOf(kind: string): Setting<typeof IDLE> {
  return defineSetting(`import.${kind}.progress`, IDLE);
}

export function importRoutes(importers: readonly Importer[]): Route[] {
  function importerFor(kind: string): Importer {
    const importer = importers.find((candidate) => candidate.kind === kind);
    if (importer) return importer;
    const kinds = importers.map((known) => known.kind).join(', ');
    throw notFound(`There is no import of "${kind}". The kinds are: ${kinds}.`);
  }

  return [
    route(importFile, async ({ gateway, db, input: options, request }) => {
      const importer = importerFor(options.kind);
      checkOptions(importer, options);
      const sheet = await readSheet(fileOf(request), importer, options.map).catch(explain);
      const total = sheet.records.length;
      const tally = new Tally(total);
      const shown = progressOf(importer.kind);
      const progress = (done: number): Promise<void> => shown.write(db, { done, total });
      await gateway.database.withLock(`import:${importer.kind}`, () =>
        importer
          .run({ gateway, sheet, options, tally, progress })
          .finally(() => shown.write(db, IDLE)),
      );
      const report = tally.report();
      if (!options.dryRun && report.imported > 0) {
        await importedAt(importer.kind).write(db, gateway.now().toISOString());
      }
      return sheet.unread.length > 0 ? { ...report, unreadColumns: sheet.unread } : report;
    }),

    route(getImportProgress, ({ db, input }) => progressOf(importerFor(input.kind).kind).read(db)),
  ];
}

/** An offer given `--date` would start at once, so an option that does nothing is refused. */
function checkOptions({ kind, takes = [] }: Importer, options: InputOf<typeof importFile>): void {
  for (const name of ['scheme', 'date'] as const) {
    if (options[name] && !takes.includes(name)) {
      throw invalid(`An import of ${kind} takes no --${name}.`);
    }
  }
}

function explain(error: unknown): never {
  throw error instanceof UnreadableFile ? invalid(error.message, 'unreadable_file') : error;
}
