/** SignalR's JSON hub protocol, as far as a hub that pushes needs it. */

const END = '\x1e';

export const INVOCATION = 1;
export const COMPLETION = 3;
export const STREAM_INVOCATION = 4;
export const PING = 6;
export const CLOSE = 7;

export type Message = Record<string, unknown>;

export function encode(message: Message): string {
  return JSON.stringify(message) + END;
}

/** A frame's messages, or nothing if any part of it is malformed. */
export function decode(frame: string): Message[] | undefined {
  if (!frame.endsWith(END)) return undefined;
  try {
    const messages = frame
      .slice(0, -1)
      .split(END)
      .map((text) => JSON.parse(text) as unknown);
    return messages.every(isMessage) ? messages : undefined;
  } catch {
    return undefined;
  }
}

function isMessage(value: unknown): value is Message {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
