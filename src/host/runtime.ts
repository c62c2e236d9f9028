/** What the loader brings in: the elements, and the page's API. */
import type { EarlyReplies } from '../core/api/earlyReplies';
import { adoptEarlyReplies } from '../core/api/ofetch';
import { emit } from '../core/events';
import type { Settings } from '../core/settings';
import { configure } from '../core/start';
import { defineElements } from './defineElements';
import { startOverlay } from './overlay';
import { botica, reportingErrors } from './pageApi';

export function start(settings: Settings, earlyReplies: EarlyReplies): void {
  if (window.botica?.cart) return;
  window.botica = botica;
  adoptEarlyReplies(earlyReplies);
  configure(settings);
  startOverlay();
  defineElements();
  const queue = (window.boticaQueue ??= []);
  queue.push = (...commands) => {
    for (const command of commands) reportingErrors(command)(botica);
    return 0;
  };
  queue.push(...queue.splice(0));
  emit('ready', undefined);
}
