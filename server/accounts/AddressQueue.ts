import type { FastifyRequest } from 'fastify';
import pLimit, { type LimitFunction } from 'p-limit';
import { Refusal } from '../platform/Refusal';
import { clientAddress } from './clientAddress';

/** How many calls may run at once. */
export interface Concurrency {
  perAddress: number;
  total: number;
}

interface Line {
  limit: LimitFunction;
  length: number;
}

/** Room for a chain of 500 pharmacies that sign in together from behind one router. */
const MAX_PER_ADDRESS = 600;
/** From here on, only an address that has nothing waiting gets in, so floods cannot shut it out. */
const CROWDED = 2000;
const MAX_TOTAL = 3000;

/**
 * A bounded queue in which addresses take turns. Each address waits in a line of its own, and only
 * the head of each line competes to run, so a newcomer never waits for another address's backlog.
 */
export class AddressQueue {
  private readonly lines = new Map<string, Line>();
  private readonly shared: LimitFunction;
  private length = 0;

  constructor(private readonly concurrency: Concurrency) {
    this.shared = pLimit(concurrency.total);
  }

  /** Runs `work` in the caller's turn, or refuses at once if there is no room to wait. */
  async run<Result>(request: FastifyRequest, work: () => Promise<Result>): Promise<Result> {
    const address = clientAddress(request);
    const line = this.lines.get(address) ?? this.newLine();
    if (!this.hasRoomIn(line)) throw busy();
    this.lines.set(address, line);
    line.length++;
    this.length++;
    try {
      return await line.limit(() => this.shared(() => runIfAwaited(request, work)));
    } finally {
      this.length--;
      if (--line.length === 0) this.lines.delete(address);
    }
  }

  private newLine(): Line {
    return { limit: pLimit(this.concurrency.perAddress), length: 0 };
  }

  private hasRoomIn({ length }: Line): boolean {
    return length < MAX_PER_ADDRESS && this.length < (length === 0 ? MAX_TOTAL : CROWDED);
  }
}

async function runIfAwaited<Result>(
  request: FastifyRequest,
  work: () => Promise<Result>,
): Promise<Result> {
  // Working for callers who have given up would make those behind them give up too.
  if (request.socket.destroyed) throw busy();
  return work();
}

function busy(): Refusal {
  const message = 'Hay demasiados intentos en espera. Probá de nuevo en unos segundos.';
  return new Refusal(429, 'too_many_requests', message);
}
