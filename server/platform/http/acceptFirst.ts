import { setImmediate as yieldToEventLoop } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';

/** Node's backlog. Past it, a flood of connections would hold calls up for ever. */
const MAX_TURNS = 511;

/**
 * Node accepts one connection in each turn of its event loop, and a busy turn is long. So in a rush,
 * those already connected would be served many times before the rest were heard. While connections
 * are waiting, new calls wait too, which keeps the turns short.
 */
export function acceptFirst(http: FastifyInstance): void {
  let accepted = 0;
  let accepting: Promise<void> | undefined;

  async function untilNoneWaits(): Promise<void> {
    await yieldToEventLoop();
    for (let turn = 0, seen = -1; turn < MAX_TURNS && seen !== accepted; turn++) {
      seen = accepted;
      await yieldToEventLoop();
    }
    accepting = undefined;
  }

  http.server.on('connection', () => {
    accepted++;
    accepting ??= untilNoneWaits();
  });
  http.addHook('onRequest', async () => accepting);
}
