import type { FastifyRequest } from 'fastify';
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
import { notFound } from '../Refusal';
import { say } from '../say';
import { dayAt } from '../time';
import { checkOptions } from './checkOptions';
import { describeColumns } from './describeColumns';
import type { Importer } from './Importer';
import { progressOf } from './runImport';
import { importSheet, readSent, sheetFile, type SentFile } from './sentFile';
import { holdList } from './waiting/holdList';
import { waitingListRoutes } from './waiting/routes';
import { writeRejected } from './writeRejected';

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
      const report = await importOrHold(importer, sentIn(context));
      const isStored = !input.dryRun && !report.waitsFor && report.imported > 0;
      if (isStored) refresh(gateway, importer.refreshes);
      return report;
    }),

    route(describeImportFile, async (context) => {
      const importer = importerFor(context.input.kind);
      const file = sheetFile(importer, sentIn(context));
      const columns = await context.gateway.importWorkers.run(describeColumns, file);
      const { takes = [], dayToWaitFor } = importer;
      return { ...columns, takes: [...takes, ...(dayToWaitFor ? ['wait'] : [])] };
    }),

    route(downloadRejected, async (context) => {
      const importer = importerFor(context.input.kind);
      const sent = sentIn({ ...context, input: { ...context.input, dryRun: true } });
      const { rejected } = await importOrHold(importer, sent);
      const name = say('Rejected rows', 'Filas rechazadas');
      const file = { ...sheetFile(importer, sent), name, rejected };
      return asDownload(name, await context.gateway.importWorkers.run(writeRejected, file));
    }),
  ];

  return [
    ...fileRoutes.map((one) => ({ ...one, onArrival })),
    route(getImportProgress, ({ db, input }) => progressOf(importerFor(input.kind).kind).read(db)),
    ...waitingListRoutes,
  ];
}

function sentIn<Input>({ gateway, input, request }: Context<Input>): SentFile<Input> {
  return { gateway, options: input, bytes: fileOf(request), arrival: arrivals.get(request) };
}

async function importOrHold(importer: Importer, sent: SentFile): Promise<ImportReport> {
  const { gateway, options } = sent;
  checkOptions(importer, options);
  const sheet = await readSent(importer, sent);
  const today = dayAt(gateway.now());
  const day = options.wait ? importer.dayToWaitFor?.({ sheet, options }, today) : undefined;
  if (!day) return importSheet(importer, sheet, sent);
  const report = await importSheet(importer, sheet, {
    ...sent,
    options: { ...options, dryRun: true },
  });
  return holdList(sent, day, report);
}
