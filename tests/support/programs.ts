import { createProgramKey } from '../../src/core/contract/programKeys';
import type { Client } from './client';
import type { openTestGateway } from './gateway';

type TestGateway = Awaited<ReturnType<typeof openTestGateway>>;

let keyCount = 0;

/** A program that calls with a new key of this owner's. */
export async function addProgram(app: TestGateway, owner: Client, bounds = {}) {
  const made = await owner.call(createProgramKey, { name: `Programa ${++keyCount}`, ...bounds });
  return { ...made, ...app.withToken(made.key) };
}

/** From `[code, quantity]` pairs. */
export const linesOf = (...pairs: unknown[][]) =>
  pairs.map(([code, quantity]) => ({ code, quantity }));

export const refusalOf = (call: Promise<unknown>) =>
  call.then(
    () => 'answered',
    ({ statusCode, code }) => `${statusCode} ${code}`,
  );
