/** Keeps the console's screens current: they ask again whenever the gateway's pulse changes. */
import { atom, onMount } from 'nanostores';
import { ApiError } from '../api/ApiError';
import { getPulse } from '../contract/operator/console';
import { listen, together } from '../events';
import { every } from '../timers';
import { callAsStaff } from './callAsStaff';

const PULSE_PERIOD = 2000;
/** Some things change with no event, such as a mail that keeps failing. */
const REFRESH_PERIOD = 30_000;

/** Counts the times that what is on screen may have become outdated. */
export const $staffRevision = atom(0);

export const $isGatewayDown = atom(false);

let lastPulse: string | undefined;
let isAsking = false;

onMount($staffRevision, () =>
  together(
    every(PULSE_PERIOD, () => void checkPulse()),
    every(REFRESH_PERIOD, () => document.hidden || refreshConsole()),
    listen(document, 'visibilitychange', () => void checkPulse()),
  ),
);

export function refreshConsole(): void {
  $staffRevision.set($staffRevision.get() + 1);
}

async function checkPulse(): Promise<void> {
  if (document.hidden || isAsking) return;
  isAsking = true;
  const pulse = await callAsStaff(getPulse, {}).then(
    (reply) => reply.pulse,
    // A refusal counts as a change too: the role, or the rule on second factors, has changed.
    (error: ApiError) => (error.isOutage ? undefined : error.code),
  );
  isAsking = false;
  $isGatewayDown.set(pulse === undefined);
  if (pulse !== undefined && pulse !== lastPulse) refreshConsole();
  lastPulse = pulse;
}
