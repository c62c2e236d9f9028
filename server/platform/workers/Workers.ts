import { availableParallelism } from 'node:os';
import workerpool, { type Pool } from 'workerpool';
import { currentActor } from '../actor';
import { packagePath } from '../paths';
import { Refusal } from '../Refusal';
import { say } from '../say';
import type { Outcome, Task } from './serveTasks';

interface WorkerLimits {
  processes: number;
  heapMegabytes: number;
  /** From when a task starts, not from when it is queued. */
  seconds: number;
  /** For a task that runs past its time or its memory. */
  tooHeavy(): string;
}

/** At least two, as a pharmacy uses one at a time and another must find one free. */
export const FOR_PHARMACIES: WorkerLimits = {
  processes: Math.min(Math.max(availableParallelism(), 2), 4),
  heapMegabytes: 384,
  seconds: 20,
  tooHeavy: () =>
    'El archivo es demasiado pesado para procesarlo. Probá con menos filas o columnas.',
};

export const FOR_IMPORTS: WorkerLimits = {
  processes: 1,
  heapMegabytes: 2048,
  seconds: 240,
  tooHeavy: () =>
    say(
      'The file takes too much time or memory to read. Save it as CSV, or split it.',
      'Leer el archivo lleva demasiado tiempo o memoria. Guardalo como CSV o dividilo en varios.',
    ),
};

/** One for a pharmacy that keeps it busy, and one for the rest. */
const STARTED_AHEAD = 2;

const RUNS_FROM_SOURCE = import.meta.url.endsWith('.ts');
const SCRIPT = packagePath(RUNS_FROM_SOURCE ? 'server/worker.ts' : 'dist/server/worker.js');

/**
 * Does the work that would block every other call. These are processes: a thread cannot be stopped
 * inside native code, and one that runs out of memory there ends the whole gateway.
 */
export class Workers {
  private readonly pool: Pool;

  constructor(private readonly limits: WorkerLimits) {
    const loader = RUNS_FROM_SOURCE ? ['--import=tsx'] : [];
    this.pool = workerpool.pool(SCRIPT, {
      workerType: 'process',
      maxWorkers: limits.processes,
      workerTerminateTimeout: 200,
      // The streams are captured, so that V8's crash output stays out of the JSON log.
      emitStdStreams: true,
      forkOpts: {
        cwd: packagePath(),
        serialization: 'advanced',
        execArgv: [...loader, `--max-old-space-size=${limits.heapMegabytes}`],
      },
    });
  }

  /**
   * A process takes up to a second to start, which the first pharmacies would wait. If it cannot
   * start, the first real task meets the same failure and reports it.
   */
  async startAhead(): Promise<void> {
    // Every worker has this task, which lists the others.
    const started = Array.from({ length: STARTED_AHEAD }, () => this.pool.exec('methods'));
    await Promise.allSettled(started);
  }

  /** The task must be listed in `server/worker.ts`, and take and give plain data. It keeps the actor. */
  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output> {
    let stderr = '';
    const on = (event: { stderr?: string }): void => void (stderr += event.stderr ?? '');
    let outcome: Outcome<Output>;
    try {
      const running = this.pool.exec(task.name, [input, currentActor()], { on });
      outcome = (await running.timeout(this.limits.seconds * 1000)) as Outcome<Output>;
    } catch (error) {
      throw this.explain(error as Error, stderr);
    }
    if ('output' in outcome) return outcome.output;
    throw new Refusal(...outcome.refusal);
  }

  async close(): Promise<void> {
    await this.pool.terminate(true);
  }

  private explain(error: Error, stderr: string): Error {
    const isOutOfMemory = /SIG(ABRT|TRAP)|`134`/.test(error.message);
    if (isOutOfMemory || error.name === 'TimeoutError') {
      return new Refusal(413, 'too_heavy', this.limits.tooHeavy());
    }
    return stderr
      ? new Error(`A worker failed: ${stderr.slice(0, 2000)}`, { cause: error })
      : error;
  }
}
