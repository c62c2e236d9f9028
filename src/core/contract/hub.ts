/** The SignalR hub. */
import type { Topic } from '../rules/topics';
import type { CustomerStatus } from './account';
import { endpoint } from './endpoint';
import { array, nothing, number, object, string } from './fields';

export type { Topic };

export const HUB_PATH = 'notifications/notificationsHub';

/** The hub's messages to a page, by name, each with its one argument. */
export interface HubMessages {
  newNotification: { id: string; subject: string; typeIcon: string | null; startDate: string };
  customerStatus: CustomerStatus & { kunnr: string };
  /** A null `kunnr` means every pharmacy. */
  changed: { topic: Topic; kunnr: string | null };
}

export const negotiate = endpoint({
  id: 'negotiate',
  method: 'POST',
  path: `${HUB_PATH}/negotiate`,
  needs: 'user',
  writes: false,
  request: nothing,
  response: object({
    negotiateVersion: number,
    connectionId: string,
    connectionToken: string,
    availableTransports: array(object({ transport: string, transferFormats: array(string) })),
  }),
});
