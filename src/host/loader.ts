/** The one script that a host includes. It fetches the runtime, the page's widgets and their first data side by side. */
import { fetchChunks, load, nextTask } from './chunks';
import { earlyReplies, makeFirstCalls } from './firstCalls';
import type { start } from './runtime';
import { parsed, settingsOfPage } from './scriptTag';

/** Set by the build: the chunks that each element needs besides the runtime. */
declare const TAG_CHUNKS: Record<string, number[]>;

const RUNTIME = 0;

function fetchPresentWidgets(): void {
  for (const [tag, chunks] of Object.entries(TAG_CHUNKS)) {
    // A widget reports its own chunk's failure, where the user can see it.
    if (document.querySelector(tag)) fetchChunks(chunks).catch(() => 0);
  }
}

function reportFailure(cause: unknown): void {
  console.error(cause);
  const message = 'No pudimos cargar los pedidos de la droguería. Recargá la página.';
  for (const element of document.querySelectorAll(Object.keys(TAG_CHUNKS).join())) {
    element.textContent ||= message;
  }
  dispatchEvent(new CustomEvent('botica:error', { detail: { code: 'chunk_failed', message } }));
}

const prepared = parsed.then(() => {
  fetchPresentWidgets();
  try {
    makeFirstCalls(settingsOfPage());
  } catch {
    // Nobody is signed in.
  }
});

function startRuntime(runtime: object): void {
  (runtime as { start: typeof start }).start(settingsOfPage(), earlyReplies);
}

load(RUNTIME)
  .finally(() => prepared.then(nextTask))
  .then(startRuntime)
  .catch(reportFailure);
fetchPresentWidgets();
