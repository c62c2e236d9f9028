import { actingAs } from './actor';
import type { Db } from './database/Database';
import { isDiskFull } from './database/isOutage';
import type { Gateway } from './Gateway';
import { DISK_FULL } from './Refusal';

/** Work that repeats. With several instances, whichever holds its lock runs it. */
export interface Job {
  name: string;
  /** Milliseconds from the end of one run to the start of the next. It also runs at the start. */
  every: number;
  /** A database channel. Whatever is heard on it brings the next run forward. */
  wakesOn?: string;
  /** Its `db` is the lock's, so a run that loses the lock stops at its next statement. */
  run(gateway: Gateway): Promise<unknown>;
}

/** A woken job waits this long, so that a burst of work makes one run. */
const WAKE_DELAY = 100;

/** Returns the function that stops the jobs, which waits for any that is running. */
export function startJobs(gateway: Gateway, jobs: readonly Job[]): () => Promise<void> {
  const stoppers = jobs.map((job) => repeat(gateway, job));
  return async () => void (await Promise.all(stoppers.map((stop) => stop())));
}

function repeat(gateway: Gateway, job: Job): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  let isWoken = false;
  const runIn = (delay: number): void => {
    clearTimeout(timer);
    if (!stopped) timer = setTimeout(() => void (running = runOnce()), delay);
  };
  const runLocked = (db: Db): Promise<unknown> =>
    actingAs({ kind: 'job', name: job.name }, () => job.run({ ...gateway, db }));
  async function runOnce(): Promise<void> {
    timer = undefined;
    isWoken = false;
    try {
      await gateway.database.withLock(`job:${job.name}`, runLocked, {
        ifFree: true,
      });
    } catch (error) {
      const message = isDiskFull(error) ? DISK_FULL : 'job failed';
      gateway.log.error({ err: error, job: job.name }, message);
    }
    runIn(isWoken ? WAKE_DELAY : job.every);
  }
  function wake(): void {
    if (timer && !isWoken) runIn(WAKE_DELAY);
    isWoken = true;
  }
  const listening = job.wakesOn ? gateway.database.listen(job.wakesOn, wake) : undefined;
  let running = runOnce();
  return async () => {
    stopped = true;
    clearTimeout(timer);
    (await listening)?.();
    return running;
  };
}

export const databaseUpkeep: Job = {
  name: 'database upkeep',
  every: 5 * 60_000,
  run: ({ database }) => database.tidy(),
};
