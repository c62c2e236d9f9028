/** What the loader brings in: the elements, and the page's API. */
import { emit } from '../core/events';
import type { Settings } from '../core/settings';
import { configure } from '../core/start';
import { defineElements } from './defineElements';
import { startOverlay } from './overlay';
import { botica, contained } from './pageApi';

/** `fromTag` holds the script tag's settings, which `window.boticaConfig` overrides. */
export function start(fromTag: Settings): void {
  if (window.botica?.cart) return;
  window.botica = botica;
  configure({ ...fromTag, ...window.boticaConfig, api: window.boticaConfig?.api ?? fromTag.api });
  startOverlay();
  defineElements();
  const queue = (window.boticaQueue ??= []);
  queue.push = (...commands) => {
    for (const command of commands) contained(command)(botica);
    return 0;
  };
  queue.push(...queue.splice(0));
  emit('ready', undefined);
}
