/** What the gateway's benchmarks share. */
import { ServedGateway } from './processes';
import { onPostgres, prepareTemplate } from './templates';

export const ENGINE = onPostgres ? 'PostgreSQL' : 'embedded';

/** Runs work with a gateway that is not yet started, on an empty database. */
export async function withEmptyGateway<Result>(work: (gateway: ServedGateway) => Promise<Result>) {
  await prepareTemplate('empty');
  const gateway = await new ServedGateway('empty', {
    RATE_LIMIT: '1000000',
    LOG_LEVEL: 'warn',
  }).prepare();
  return work(gateway).finally(() => gateway.remove());
}

/** In milliseconds. */
export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function percentile(samples: number[], rank: number) {
  return samples.toSorted((one, other) => one - other)[
    Math.ceil((samples.length * rank) / 100) - 1
  ]!;
}

export function report(measure: string, result: string, target?: string, isMet?: boolean) {
  console.log(
    `| ${ENGINE} | ${measure} | ${result} | ${target ? `${target}: ${isMet ? 'met' : 'MISSED'}` : ''} |`,
  );
}
