import { toSnakeCase } from 'drizzle-orm/casing';
import type { FastifyRequest } from 'fastify';
import type { InputOf } from '../../../src/core/contract/endpoint';
import type { Topic } from '../../../src/core/contract/hub';
import {
  describeImportFile,
  downloadRejected,
  getImportProgress,
  importFile,
  type ImportReport,
} from '../../../src/core/contract/operator/imports';
import { IMPORT_RIGHTS } from '../../../src/core/rules/staff';
import { asDownload } from '../documents/workbook';
import type { Gateway } from '../Gateway';
import { fileOf } from '../http/mountRoutes';
import { checkRights, type Operator } from '../http/operator';
import { route, type Context, type Route } from '../http/route';
import { invalid, notFound } from '../Refusal';
import { say } from '../say';
import { checkConditions } from './checkConditions';
import { describeColumns } from './describeColumns';
import type { Importer } from './Importer';
import { OPTION_LABELS } from './labels';
import { readSheetApart, type SheetFile } from './packedSheet';
import type { SheetOptions } from './readSheet';
import { progressOf, runImport } from './runImport';
import { writeRejected } from './writeRejected';

type Options = InputOf<typeof importFile>;

const arrivals = new WeakMap<FastifyRequest, unknown>();

export function importRoutes(
  importers: readonly Importer[],
  refresh: (gateway: Gateway, topics: readonly Topic[]) => void,
): Route[] {
  function importerFor(kind: string): Importer {
    const importer = importers.find((candidate) => candidate.kind === kind);
    if (importer) return importer;
    const kinds = importers.map((known) => known.kind).join(', ');
    const english = `There is no import of "${kind}". The kinds are: ${kinds}.`;
    throw notFound(say(english, 'Ese tipo de importación no existe.'));
  }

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

  const fileRoutes = [
    route(importFile, async (context) => {
      const { gateway, input } = context;
      const importer = importerFor(input.kind);
      const report = await readAndRun(importer, context);
      if (!input.dryRun && report.imported > 0) refresh(gateway, importer.refreshes);
      return report;
    }),

    route(describeImportFile, async (context) => {
      const importer = importerFor(context.input.kind);
      const file = sheetFile(importer, context);
      const columns = await context.gateway.importWorkers.run(describeColumns, file);
      return { ...columns, takes: [...(importer.takes ?? [])] };
    }),

    route(downloadRejected, async (context) => {
      const importer = importerFor(context.input.kind);
      const input = { ...context.input, dryRun: true };
      const { rejected } = await readAndRun(importer, { ...context, input });
      const name = say('Rejected rows', 'Filas rechazadas');
      const file = { ...sheetFile(importer, context), name, rejected };
      return asDownload(name, await context.gateway.importWorkers.run(writeRejected, file));
    }),
  ];

  return [
    ...fileRoutes.map((one) => ({ ...one, onArrival })),
    route(getImportProgress, ({ db, input }) => progressOf(importerFor(input.kind).kind).read(db)),
  ];
}

async function readAndRun(importer: Importer, context: Context<Options>): Promise<ImportReport> {
  const { gateway, input: options, request } = context;
  checkOptions(importer, options);
  const sheet = await readSheetApart(gateway.importWorkers, sheetFile(importer, context));
  if (importer.takes?.includes('ignore')) checkConditions(sheet.unread, options.ignore);
  const arrival = arrivals.get(request);
  const report = await runImport(importer, { gateway, sheet, options, arrival });
  report.warnings.unshift(...sheet.warnings);
  return sheet.unread.length > 0 ? { ...report, unreadColumns: sheet.unread } : report;
}

/** A worker takes only plain data, so the importer's functions are left out. */
function sheetFile(
  { columns, labels, required, counts }: Importer,
  { input: { map, encoding }, request }: Context<SheetOptions>,
): SheetFile {
  return { bytes: fileOf(request), layout: { columns, labels, required, counts }, map, encoding };
}

/** An offer given `--date` would start at once, so an option that does nothing is refused. */
function checkOptions({ kind, takes = [] }: Importer, options: Options): void {
  for (const name of ['scheme', 'date', 'asOf', 'asOfChange', 'full', 'codesOnly'] as const) {
    const isGiven = options[name] !== undefined && options[name] !== false;
    if (isGiven && !takes.includes(name)) {
      const english = `An import of ${kind} takes no --${toSnakeCase(name).replaceAll('_', '-')}.`;
      throw invalid(say(english, `Esta importación no usa «${OPTION_LABELS[name]}».`));
    }
  }
}
