import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { accessToken } from '../auth/tokens';
import { HUB_PATH } from '../contract/hub';
import { settings } from '../settings';
import { HTTP_TIMEOUT } from '../timers';
import { RECEIVERS } from './receive';

export interface Connection {
  /** Neither callback is called after it. */
  close(): void;
}

interface Callbacks {
  onOpen(): void;
  /** It could not be opened, or it dropped. */
  onLost(): void;
}

/** One attempt at the hub. Nothing that goes wrong with it reaches the host's page or console. */
export function openConnection({ onOpen, onLost }: Callbacks): Connection {
  let isOver = false;
  let token: string | undefined;
  let refused: string | undefined;
  const hub = new HubConnectionBuilder()
    .withUrl(`${settings.notificationsApi || settings.api}/${HUB_PATH}`, {
      accessTokenFactory: async () => (token = (await accessToken(refused)) ?? ''),
      withCredentials: false,
      timeout: HTTP_TIMEOUT,
    })
    .configureLogging(LogLevel.None)
    .build();

  function close(): void {
    isOver = true;
    hub.stop().catch(() => undefined);
  }

  function lose(): void {
    if (isOver) return;
    close();
    onLost();
  }

  async function start(): Promise<void> {
    // The client does not resend a negotiation that was refused, so that is done here, once.
    await hub.start().catch((error: Error) => {
      if (isOver || !token || !/\b401\b/.test(error.message)) throw error;
      refused = token;
      return hub.start();
    });
    await hub.invoke('GetConnectionId');
    if (!isOver) onOpen();
  }

  for (const [name, receive] of Object.entries(RECEIVERS)) hub.on(name, receive);
  hub.onclose(lose);
  start().catch(lose);
  return { close };
}
