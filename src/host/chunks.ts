/**
 * Fetches and starts the script-tag build's chunks. They do not import one another, so all that a
 * view needs is asked for at once, a failed one can be asked for again, and each can be verified.
 */
import { parsed, script, settingsOfPage } from './scriptTag';
import { verify } from './verify';

type Exports = Record<string, unknown>;
type Factory = (exports: Exports, require: (chunk: number) => Exports, load: Load) => void;
type Load = (chunk: number, ...itsNeeds: number[]) => Promise<Exports>;

/** Set by the build. Only a pinned loader has hashes. */
declare const CHUNKS_FOLDER: string;
declare const CHUNK_HASHES: string[] | null;

const requests: (Promise<unknown> | undefined)[] = [];
const factories: Factory[] = [];
const started: Exports[] = [];
const failures: number[] = [];

/** The loader's address, or the gateway's own loader's once this one has turned out to be a copy. */
let base = script.src;

export function fetchChunks(chunks: number[]): Promise<unknown> {
  return Promise.all(chunks.map((chunk) => (requests[chunk] ??= fetchChunk(chunk))));
}

export const load: Load = (...chunks) =>
  fetchChunks(chunks)
    .then(nextTask)
    .then(() => start(chunks[0]));

/** Lets the host's page run between two steps. A timer would wait a second in a hidden tab. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  return new Promise((resolve) => (port1.onmessage = resolve));
}

async function fetchChunk(chunk: number): Promise<void> {
  const tried = base;
  try {
    await importChunk(chunk, tried).catch((error: unknown) =>
      importFromGateway(chunk, tried, error),
    );
  } catch (error) {
    requests[chunk] = undefined;
    failures[chunk] = (failures[chunk] ?? 0) + 1;
    throw error;
  }
}

async function importChunk(chunk: number, loader: string): Promise<void> {
  // A browser remembers a failed import, so each new attempt has an address of its own.
  const attempt = failures[chunk] ? `?retry=${failures[chunk]}` : '';
  const address = new URL(`${CHUNKS_FOLDER}${chunk}.js${attempt}`, loader).href;
  if (CHUNK_HASHES) await verify(address, CHUNK_HASHES[chunk]);
  factories[chunk] = ((await import(/* @vite-ignore */ address)) as { default: Factory }).default;
}

/** A cache plugin copies the loader to the host's origin, and leaves the chunks behind. */
async function importFromGateway(chunk: number, tried: string, error: unknown): Promise<void> {
  await parsed;
  const bundles = `${settingsOfPage().api}/widgets/`;
  if (tried.startsWith(bundles)) throw error;
  await importChunk(chunk, `${bundles}v1/`);
  base = `${bundles}v1/`;
}

function start(chunk: number): Exports {
  if (!started[chunk]) factories[chunk]?.((started[chunk] = {}), start, load);
  return started[chunk] as Exports;
}
