import workerpool from 'workerpool';
import { actingAs, type Actor } from '../actor';
import { Refusal } from '../Refusal';

export type Task<Input, Output> = (input: Input) => Promise<Output>;

/** An error loses its class on the way back, so a refusal travels as a value. */
export type Outcome<Output> =
  { output: Output } | { refusal: ConstructorParameters<typeof Refusal> };

/** Makes this process a worker, which knows each task by its function's name. */
export function serveTasks(tasks: readonly Task<never, unknown>[]): void {
  const named = tasks.map(
    (task) =>
      [
        task.name,
        (input: never, actor: Actor) => actingAs(actor, () => attempt(task, input)),
      ] as const,
  );
  workerpool.worker(Object.fromEntries(named));
}

async function attempt<Input>(task: Task<Input, unknown>, input: Input): Promise<Outcome<unknown>> {
  try {
    return { output: await task(input) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: [error.statusCode, error.code, error.message] };
  }
}
