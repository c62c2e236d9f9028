/** The one script that a host includes. It fetches the runtime and the page's widgets side by side. */
import { fetchChunks, load, nextTask, script } from './chunks';
import type { start } from './runtime';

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

// Settings and elements may be anywhere in the page, so the start waits until it is parsed.
const parsed = new Promise((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', resolve);
  else resolve(0);
}).then(fetchPresentWidgets);

function startRuntime(runtime: object): void {
  const { src, dataset } = script;
  const settings = { api: dataset.api ?? new URL(src).origin, partner: dataset.partner };
  (runtime as { start: typeof start }).start(settings);
}

load(RUNTIME)
  .finally(() => parsed.then(nextTask))
  .then(startRuntime)
  .catch(reportFailure);
fetchPresentWidgets();
