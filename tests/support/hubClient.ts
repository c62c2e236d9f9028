import { HubConnectionBuilder, HttpTransportType, LogLevel } from '@microsoft/signalr';
import { HUB_PATH } from '../../src/core/contract/hub';

/** The real SignalR client, connected. */
export async function connectToHub(address: string, token: string) {
  const options = { accessTokenFactory: () => token, transport: HttpTransportType.WebSockets };
  const hub = new HubConnectionBuilder()
    .withUrl(`${address}/${HUB_PATH}`, options)
    .configureLogging(LogLevel.None)
    .build();
  await hub.start();
  return hub;
}
