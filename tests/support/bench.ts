/** What the gateway's benchmarks share. */
import { setTimeout as sleep } from 'node:timers/promises';
import { ServedGateway } from './processes';
import { onPostgres, prepareTemplate } from './templates';

export const ENGINE = onPostgres ? 'PostgreSQL' : 'embedded';

/** Each user's, between one call and the next. */
const PAUSE = 50;

export type Users = Record<string, () => Promise<unknown>>;

/** Runs work with a gateway that is not yet started, on an empty database. */
export async function withEmptyGateway<Result>(
  work: (gateway: ServedGateway) => Promise<Result>,
  env: Record<string, string> = {},
) {
  await prepareTemplate('empty');
  const gateway = await new ServedGateway('empty', {
    RATE_LIMIT: '1000000',
    LOG_LEVEL: 'warn',
    ...env,
  }).prepare();
  return work(gateway).finally(() => gateway.remove());
}

/** In milliseconds. */
export async function timed(work: () => unknown) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Repeats each user's call until the returned function is called, which gives their waits. */
export function keepCalling(users: Users) {
  const waits: { user: string; sentAt: number; time: number }[] = [];
  let isOpen = true;
  const loops = Object.entries(users).map(async ([user, call]) => {
    while (isOpen) {
      waits.push({ user, sentAt: performance.now(), time: await timed(call) });
      await sleep(PAUSE);
    }
  });
  return async () => {
    isOpen = false;
    await Promise.all(loops);
    return waits;
  };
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

/** Compares the medians of one call on a small database and on a large one. */
export async function reportGrowth(
  measure: string,
  calls: (() => unknown)[],
  {
    most = 2,
    samples = 60,
    prepare,
  }: { most?: number; samples?: number; prepare?: (index: number) => unknown } = {},
) {
  const times: number[][] = [[], []];
  // In turns, so that whatever else the machine does weighs on both alike.
  for (let sample = 0; sample < samples; sample++) {
    for (const [index, call] of calls.entries()) {
      await prepare?.(index);
      times[index]!.push(await timed(call));
    }
  }
  const [small, large] = times.map((own) => percentile(own, 50)) as [number, number];
  const growth = large / small;
  report(
    measure,
    `${small.toFixed(1)} and ${large.toFixed(1)} ms, ${growth.toFixed(2)}×`,
    `at most ${most}×`,
    growth <= most,
  );
}
