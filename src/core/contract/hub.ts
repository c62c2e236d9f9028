/** The SignalR hub. */
import type { CustomerStatus } from './account';
import { endpoint } from './endpoint';
import { array, nothing, number, object, string } from './fields';

export const HUB_PATH = 'notifications/notificationsHub';

/**
 * What a page may be showing, and should ask for again when it changes. `lists` are a pharmacy's saved
 * lists, favourites, linked codes and missing items. `user` is one's own profile and settings.
 */
export type Topic =
  | 'cart'
  | 'draft'
  | 'lists'
  | 'catalogue'
  | 'status'
  | 'orders'
  | 'returns'
  | 'receiving'
  | 'payments'
  | 'notifications'
  | 'user'
  | 'users'
  | 'content';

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
