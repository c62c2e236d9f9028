import type { EventDetails } from '../../../src/core/events';

const EVENTS: (keyof EventDetails)[] = [
  'ready',
  'session',
  'cart',
  'search',
  'product',
  'checkout',
  'order',
  'error',
];

/** Lists the page's `botica:` events, newest first. */
export function logEvents(list: HTMLElement): void {
  function add(name: string, detail: unknown): void {
    const item = document.createElement('li');
    const title = Object.assign(document.createElement('b'), { textContent: `botica:${name}` });
    // A session's permissions would fill the list.
    const text = JSON.stringify(detail, (key, value: unknown) => (key === 'profile' ? '…' : value));
    item.append(title, ` ${text ?? ''}`);
    list.prepend(item);
  }
  // The loader is async, and may have finished first.
  if (window.botica) add('ready', undefined);
  for (const name of EVENTS) {
    addEventListener(`botica:${name}`, (event) => add(name, (event as CustomEvent).detail));
  }
}
