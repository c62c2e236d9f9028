import { $session } from '../auth/session';
import { listen, together } from '../events';
import { HUB_DELAY } from '../timers';

let followSession: (() => void) | undefined;

/** Keeps the hub connected until the returned function is called. Its code waits for the first paint. */
export function keepHub(): () => void {
  let timer: ReturnType<typeof setTimeout>;
  function connectSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(connect, HUB_DELAY);
  }
  connectSoon();
  return together(listen(window, 'botica:session', connectSoon), () => {
    clearTimeout(timer);
    followSession?.();
  });
}

/** If the hub's code cannot be fetched, the polls go on without it. */
function connect(): void {
  if (!$session.value || !$session.lc) return;
  import('./hub').then((hub) => (followSession = hub.followSession)()).catch(() => undefined);
}
