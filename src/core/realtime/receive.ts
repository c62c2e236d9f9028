/** What the hub's messages do to the page. */
import { $kunnr } from '../auth/session';
import type { HubMessages, Topic } from '../contract/hub';
import { scoped } from '../settings';
import { $accountStatus } from '../stores/account';
import { markChanged } from './revisions';

export const RECEIVERS: { [Name in keyof HubMessages]: (message: HubMessages[Name]) => void } = {
  newNotification: () => markChanged('notifications'),

  customerStatus({ kunnr = $kunnr.get(), ...status }) {
    if (kunnr === $kunnr.get()) $accountStatus.set({ loading: false, data: status });
    markChanged('status');
  },

  changed({ topic, kunnr }) {
    markChanged(topic);
    if (kunnr === null || kunnr === $kunnr.get()) reload(topic);
  },
};

/** Asks again for whatever may have changed while there was no connection. */
export function catchUp(isFirstConnection: boolean): void {
  markChanged('all');
  reload('status');
  // A page that has just opened has just loaded its cart, which can be long.
  if (!isFirstConnection) reload('cart');
}

function reload(topic: Topic): void {
  if (topic === 'status' && $accountStatus.lc > 0) void $accountStatus.reload();
  if (topic !== 'cart') return;
  // The cart hears this as it hears another tab, so a page without a cart loads none of its code.
  const channel = new BroadcastChannel(scoped('cart'));
  channel.postMessage($kunnr.get());
  channel.close();
}
