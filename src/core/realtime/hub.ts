/** The page's one hub connection. `keepHub` says when it is wanted. */
import { $session } from '../auth/session';
import { listen, together } from '../events';
import { openConnection, type Connection } from './openConnection';
import { catchUp } from './receive';

/** The wait is random, so that pharmacies do not all reconnect at once when the gateway is back. */
const SHORTEST_WAIT = 45_000;
const LONGEST_WAIT = 60_000;

/** A tab that was hidden this long may have slept, and its socket may be dead without knowing. */
const LONG_ABSENCE = 60_000;

let userId: string | undefined;
let current: Connection | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;
let hiddenAt = Date.now();
let isFirst = true;
let stopListening: (() => void) | undefined;

function reconnect(): void {
  clearTimeout(retry);
  current?.close();
  current = userId ? openConnection({ onOpen, onLost }) : undefined;
}

function onOpen(): void {
  catchUp(isFirst);
  isFirst = false;
}

function onLost(): void {
  current = undefined;
  isFirst = false;
  retry = setTimeout(reconnect, SHORTEST_WAIT + Math.random() * (LONGEST_WAIT - SHORTEST_WAIT));
}

/** Connects as whoever is signed in, or leaves nothing behind if nobody is, or nothing is on screen. */
export function followSession(): void {
  // A subscription of its own would keep the session in use for ever.
  const wanted = $session.lc > 0 ? $session.value?.userId : undefined;
  if (wanted === userId) return;
  userId = wanted;
  reconnect();
  stopListening?.();
  stopListening = userId ? listenForChanges() : undefined;
}

function listenForChanges(): () => void {
  return together(
    listen(window, 'botica:session', followSession),
    listen(window, 'online', reconnect),
    listen(document, 'visibilitychange', () => {
      if (document.hidden) hiddenAt = Date.now();
      else if (!current || Date.now() - hiddenAt > LONG_ABSENCE) reconnect();
    }),
  );
}
