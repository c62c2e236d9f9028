/** The one script that a host includes. It fetches the runtime and the page's widgets side by side. */
import type { start } from './runtime';

/** Set by the build: every chunk's file, and the ones (by index) that the runtime and each tag need. */
declare const MANIFEST: { files: string[]; runtime: number[]; tags: Record<string, number[]> };

const { files, runtime, tags } = MANIFEST;
const { src, dataset } = document.currentScript as HTMLScriptElement;

function fetchChunk(index: number): Promise<unknown> {
  return import(/* @vite-ignore */ new URL(`chunks/${files[index]}.js`, src).href);
}

function fetchPresentWidgets(): void {
  for (const [tag, chunks] of Object.entries(tags)) {
    // A widget reports its own chunk's failure, where the user can see it.
    if (document.querySelector(tag)) for (const index of chunks) fetchChunk(index).catch(() => 0);
  }
}

function reportFailure(cause: unknown): void {
  console.error(cause);
  const message = 'No pudimos cargar los pedidos de la droguería. Recargá la página.';
  for (const element of document.querySelectorAll(Object.keys(tags).join())) {
    element.textContent ||= message;
  }
  dispatchEvent(new CustomEvent('botica:error', { detail: { code: 'chunk_failed', message } }));
}

// Settings may be declared anywhere in the page, so the start waits until it is parsed.
const parsed = new Promise((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', resolve);
  else resolve(0);
}).then(fetchPresentWidgets);

Promise.all([...runtime.map(fetchChunk), parsed]).then(([entry]) => {
  const settings = { api: dataset.api ?? new URL(src).origin, partner: dataset.partner };
  (entry as { start: typeof start }).start(settings);
}, reportFailure);
fetchPresentWidgets();
