import { causesOf } from './isOutage';

/** What PostgreSQL says of each statement that follows a failed one in a transaction. */
const ALREADY_FAILED = '25P02';

/**
 * Awaits steps that were started together, and whose statements therefore travel together. Unlike
 * `Promise.all` it fails only once they have all ended, or one could go on writing after the rollback.
 */
export async function inOneTrip<const Steps extends readonly unknown[]>(
  steps: Steps,
): Promise<{ -readonly [At in keyof Steps]: Awaited<Steps[At]> }> {
  const failures = (await Promise.allSettled<readonly unknown[]>(steps)).filter(
    (outcome) => outcome.status === 'rejected',
  );
  const cause = failures.find(({ reason }) => causesOf(reason).at(-1)?.code !== ALREADY_FAILED);
  if (cause) throw cause.reason;
  return Promise.all(steps);
}
