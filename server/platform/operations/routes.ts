import { getBackup, getMetrics } from '../../../src/core/contract/operator/operations';
import { writeBackup } from '../backup/writeBackup';
import { route, type Route } from '../http/route';
import { dayAt } from '../time';

export const operationRoutes: Route[] = [
  route(getMetrics, async ({ gateway: { metrics } }) => ({
    fileName: 'metrics.txt',
    contentType: metrics.contentType,
    bytes: Buffer.from(await metrics.metrics()),
  })),

  route(getBackup, async ({ db, now }) => ({
    fileName: `botica-${dayAt(now)}.backup`,
    contentType: 'application/gzip',
    bytes: await writeBackup(db, now),
  })),
];
