/** A fair queue for the calls that read a file or write a document. */
import { finished } from 'node:stream/promises';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../Refusal';

export interface Turn {
  /** Says that the body has arrived, and holds the turn until the work ends, even if the caller leaves. */
  spendOn<Result>(work: () => Promise<Result>): Promise<Result>;
}

export type TakeTurn = (
  kunnr: string,
  request: FastifyRequest,
  reply: FastifyReply,
) => Promise<Turn>;

interface Queues {
  own: LimitFunction;
  refused: LimitFunction;
}

/** Each may hold a file or 20,000 rows, and one of a database pool's ten connections. */
const AT_ONCE = 6;
const MAX_FOR_A_PHARMACY = 24;
/** An upload from a network that went dead must not hold up its own retry for long. */
const MAX_SILENCE = 10_000;

/**
 * A pharmacy's calls go one at a time, so however many it sends, another's wait for no more than
 * one. They wait before their bodies are read, and so cost no memory.
 */
export function createTurns(app: FastifyInstance): TakeTurn {
  const everyone = pLimit(AT_ONCE);
  const pharmacies = new Map<string, Queues>();
  let isClosing = false;
  app.addHook('preClose', async () => void (isClosing = true));

  return async (kunnr, request, reply) => {
    const { own, refused } = pharmacies.get(kunnr) ?? { own: pLimit(1), refused: pLimit(1) };
    pharmacies.set(kunnr, { own, refused });
    if (own.activeCount + own.pendingCount >= MAX_FOR_A_PHARMACY) {
      await refused(() => discardBody(request));
      throw tooMany(reply);
    }
    return new Promise((start, refuse) => {
      const take = (): Promise<void> | void =>
        isClosing || request.socket.destroyed ? refuse(notServed()) : hold(request, reply, start);
      void own(() => everyone(take));
    });
  };
}

/** A browser reads no reply until it has sent its body, and hundreds read at once would stall others. */
async function discardBody({ raw, socket }: FastifyRequest): Promise<void> {
  socket.setTimeout?.(MAX_SILENCE);
  await finished(raw.resume()).catch(() => undefined);
}

/** Starts a turn, and resolves when it is over. */
function hold(
  { socket }: FastifyRequest,
  reply: FastifyReply,
  start: (turn: Turn) => void,
): Promise<void> {
  return new Promise((end) => {
    // A call made in this process has no real socket.
    const hangUpAfter = (silence: number): void => void socket.setTimeout?.(silence);
    hangUpAfter(MAX_SILENCE);
    // A body that is refused, or never arrives, reaches no handler.
    reply.raw.once('close', end);
    start({
      spendOn(work) {
        hangUpAfter(0);
        reply.raw.off('close', end);
        return work().finally(end);
      },
    });
  });
}

function tooMany(reply: FastifyReply): Refusal {
  reply.header('Retry-After', 10);
  const message =
    'Tu farmacia tiene demasiados archivos o cotizaciones en proceso. Esperá a que terminen y probá de nuevo.';
  return new Refusal(429, 'too_many_files', message);
}

function notServed(): Refusal {
  return new Refusal(503, 'restarting', 'El servicio se está reiniciando. Probá de nuevo.');
}
