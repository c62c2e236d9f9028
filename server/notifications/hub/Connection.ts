import type { WebSocket } from '@fastify/websocket';
import type { Caller } from '../../platform/http/route';
import { changeOf } from '../react';
import {
  CLOSE,
  COMPLETION,
  decode,
  encode,
  INVOCATION,
  PING,
  STREAM_INVOCATION,
  type Message,
} from './protocol';

export interface Listener {
  connectionId: string;
  caller: Caller;
  /** The user's pharmacy and its branches. */
  kunnrs: readonly string[];
  /** Whether the user's profile or settings have changed since this browser got its token. */
  hasOldToken(): Promise<boolean>;
}

const PING_FRAME = encode({ type: PING });
const MAX_UNSENT = 256 * 1024;
const CLOSING_TIME = 1000;

/** One page's socket. Whatever goes wrong on it ends it and no other. */
export class Connection {
  private isGreeted = false;
  private hasAnswered = true;

  constructor(
    private readonly socket: WebSocket,
    readonly listener: Listener,
  ) {
    socket.on('message', (frame: Buffer) => this.receive(frame.toString()));
    socket.on('pong', () => (this.hasAnswered = this.isGreeted));
  }

  send(frame: string): void {
    if (this.socket.bufferedAmount > MAX_UNSENT) this.socket.terminate();
    else if (this.isGreeted) this.socket.send(frame);
  }

  /**
   * Pings, and drops a peer that missed the last ping or never greeted. A browser answers the
   * socket's own ping even while a hidden tab's timers sleep.
   */
  heartbeat(): void {
    if (!this.hasAnswered) return this.socket.terminate();
    this.hasAnswered = false;
    this.socket.ping();
    this.send(PING_FRAME);
  }

  close(error?: string): void {
    if (this.isGreeted) this.send(encode({ type: CLOSE, error, allowReconnect: true }));
    else if (error) this.socket.send(encode({ error }));
    this.socket.close();
    setTimeout(() => this.socket.terminate(), CLOSING_TIME).unref();
  }

  private receive(frame: string): void {
    const messages = decode(frame);
    if (!messages) return this.close('The message is malformed.');
    for (const message of messages) {
      if (this.socket.readyState !== this.socket.OPEN) return;
      if (this.isGreeted) this.answer(message);
      else this.greet(message);
    }
  }

  private greet({ protocol, version }: Message): void {
    if (protocol !== 'json' || (version !== 1 && version !== 2)) {
      return this.close('The hub speaks versions 1 and 2 of the json protocol.');
    }
    this.isGreeted = this.hasAnswered = true;
    this.send(encode({}));
    void this.reportOldToken();
  }

  /** Asked only once pushes arrive, or a change while connecting would reach the page neither way. */
  private async reportOldToken(): Promise<void> {
    // A needless renewal does no harm.
    if (!(await this.listener.hasOldToken().catch(() => true))) return;
    const { target, message } = changeOf('user', this.listener.caller.user.kunnr);
    this.send(encode({ type: INVOCATION, target, arguments: [message] }));
  }

  private answer({ type, invocationId, target }: Message): void {
    if (typeof type !== 'number') return this.close('The message has no type.');
    if (type === CLOSE) return this.close();
    if (type !== INVOCATION && type !== STREAM_INVOCATION) return;
    if (typeof target !== 'string') return this.close('The invocation has no target.');
    if (typeof invocationId !== 'string') return;
    const outcome =
      type === INVOCATION && target.toLowerCase() === 'getconnectionid'
        ? { result: this.listener.connectionId }
        : { error: 'The hub has no such method.' };
    this.send(encode({ type: COMPLETION, invocationId, ...outcome }));
  }
}
