/**
 * Fetches and starts the script-tag build's chunks. They do not import one another, so all that a
 * view needs is asked for at once, a failed one can be asked for again, and each can be verified.
 */
type Exports = Record<string, unknown>;
type Factory = (exports: Exports, require: (chunk: number) => Exports, load: Load) => void;
type Load = (chunk: number, ...itsNeeds: number[]) => Promise<Exports>;

/** Set by the build. Only a pinned loader has hashes. */
declare const CHUNKS_FOLDER: string;
declare const CHUNK_HASHES: string[] | null;

/** Included as a module, a script is not told which element it came from. */
export const script = (document.currentScript ??
  document.querySelector('script[src*="/widgets/"][src$="/loader.js"]')) as HTMLScriptElement;

const requests: (Promise<unknown> | undefined)[] = [];
const factories: Factory[] = [];
const started: Exports[] = [];
const failures: number[] = [];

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
  // A browser remembers a failed import, so each new attempt has an address of its own.
  const attempt = failures[chunk] ? `?retry=${failures[chunk]}` : '';
  const address = new URL(`${CHUNKS_FOLDER}${chunk}.js${attempt}`, script.src).href;
  try {
    if (CHUNK_HASHES) await verify(address, CHUNK_HASHES[chunk]);
    factories[chunk] = ((await import(/* @vite-ignore */ address)) as { default: Factory }).default;
  } catch (error) {
    requests[chunk] = undefined;
    failures[chunk] = (failures[chunk] ?? 0) + 1;
    throw error;
  }
}

/** `import()` takes no hash, but it uses the very module that a preload has checked. */
function verify(href: string, integrity?: string): Promise<unknown> {
  const link = document.createElement('link');
  return new Promise((onload, onerror) => {
    const { nonce } = script;
    Object.assign(link, { rel: 'modulepreload', href, integrity, nonce, onload, onerror });
    document.head.append(link);
  }).finally(() => link.remove());
}

function start(chunk: number): Exports {
  if (!started[chunk]) factories[chunk]?.((started[chunk] = {}), start, load);
  return started[chunk] as Exports;
}
