import { toSnakeCase } from 'drizzle-orm/casing';
import type { FastifyRequest } from 'fastify';
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { Topic } from '../../../src/core/contract/hub';
import { getImportProgress, importFile } from '../../../src/core/contract/operator/imports';
import { IMPORT_RIGHTS } from '../../../src/core/rules/staff';
import type { Gateway } from '../Gateway';
import { fileOf } from '../http/mountRoutes';
import { checkRights, type Operator } from '../http/operator';
import { route, type Route } from '../http/route';
import { invalid, notFound } from '../Refusal';
import type { Importer } from './Importer';
import { readSheetApart } from './packedSheet';
import { progressOf, runImport } from './runImport';

export function importRoutes(
  importers: readonly Importer[],
  refresh: (gateway: Gateway, topics: readonly Topic[]) => void,
): Route[] {
  function importerFor(kind: string): Importer {
    const importer = importers.find((candidate) => candidate.kind === kind);
    if (importer) return importer;
    const kinds = importers.map((known) => known.kind).join(', ');
    throw notFound(`There is no import of "${kind}". The kinds are: ${kinds}.`);
  }

  const arrivals = new WeakMap<FastifyRequest, unknown>();

  async function onArrival(
    { db }: Gateway,
    request: FastifyRequest,
    operator: Operator,
  ): Promise<void> {
    const { kind } = request.params as { kind: string };
    const importer = importers.find((candidate) => candidate.kind === kind);
    if (importer) checkRights(operator, [IMPORT_RIGHTS[importer.kind]]);
    arrivals.set(request, await importer?.markArrival?.(db));
  }

  const importRoute = route(importFile, async ({ gateway, input: options, request }) => {
    const importer = importerFor(options.kind);
    checkOptions(importer, options);
    const file = { ...options, bytes: fileOf(request), layout: importer };
    const sheet = await readSheetApart(gateway.importWorkers, file);
    const report = await runImport(importer, {
      gateway,
      sheet,
      options,
      arrival: arrivals.get(request),
    });
    if (!options.dryRun && report.imported > 0) refresh(gateway, importer.refreshes);
    report.warnings.unshift(...sheet.warnings);
    return sheet.unread.length > 0 ? { ...report, unreadColumns: sheet.unread } : report;
  });

  return [
    { ...importRoute, onArrival },
    route(getImportProgress, ({ db, input }) => progressOf(importerFor(input.kind).kind).read(db)),
  ];
}

/** An offer given `--date` would start at once, so an option that does nothing is refused. */
function checkOptions({ kind, takes = [] }: Importer, options: InputOf<typeof importFile>): void {
  for (const name of ['scheme', 'date', 'asOf', 'asOfChange', 'full'] as const) {
    const isGiven = options[name] !== undefined && options[name] !== false;
    if (isGiven && !takes.includes(name)) {
      throw invalid(`An import of ${kind} takes no --${toSnakeCase(name).replaceAll('_', '-')}.`);
    }
  }
}
