/** The browser's copy of two of the user's settings, so that those lists need not wait for them. */
import type { Direction, UserSettings } from '../../core/rules/userSettings';
import { settings } from '../../core/settings';
import { readStored, writeStored } from '../../core/storage';

export type OrderSetting = Extract<keyof UserSettings, `${string}Orden`>;

const KEYS = new Map<OrderSetting, string>([
  ['historialPedidosOrden', 'historialPedidoOrden'],
  ['historialFacturacionOrden', 'historialFacturaOrden'],
]);

export function storedOrder(setting: OrderSetting): Direction | undefined {
  const key = KEYS.get(setting);
  const stored = key && readStored<string>(key);
  return stored === 'A' || stored === 'D' ? stored : undefined;
}

export function storeOrders(saved: UserSettings): void {
  // A host's own tokens have no sign-out that would clear them.
  if (settings.getAccessToken) return;
  for (const [setting, key] of KEYS) writeStored(key, saved[setting]);
}
