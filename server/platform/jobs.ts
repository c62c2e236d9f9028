import type { Gateway } from './Gateway';

/** Work that repeats. With several instances, whichever holds its lock runs it. */
export interface Job {
  name: string;
  /** Milliseconds from the end of one run to the start of the next. It also runs at the start. */
  every: number;
  run(gateway: Gateway): Promise<unknown>;
}

/** Returns the function that stops the jobs, which waits for any that is running. */
export function startJobs(gateway: Gateway, jobs: readonly Job[]): () => Promise<void> {
  const stoppers = jobs.map((job) => repeat(gateway, job));
  return async () => void (await Promise.all(stoppers.map((stop) => stop())));
}

function repeat(gateway: Gateway, job: Job): () => Promise<void> {
  let stopped = false;
  let timer: NodeJS.Timeout | undefined;
  async function runOnce(): Promise<void> {
    try {
      await gateway.database.withLock(`job:${job.name}`, () => job.run(gateway), { ifFree: true });
    } catch (error) {
      gateway.log.error({ err: error, job: job.name }, 'job failed');
    }
    if (!stopped) timer = setTimeout(() => void (running = runOnce()), job.every);
  }
  let running = runOnce();
  return () => {
    stopped = true;
    clearTimeout(timer);
    return running;
  };
}

export const databaseUpkeep: Job = {
  name: 'database upkeep',
  every: 5 * 60_000,
  run: ({ database }) => database.tidy(),
};
