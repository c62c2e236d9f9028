import { atom } from 'nanostores';
import { toApiError } from '../api/ApiError';
import { emit } from '../events';
import { TOAST_DURATION } from '../timers';

export type Severity = 'info' | 'success' | 'warning' | 'error';

export interface Toast {
  key: string;
  message: string;
  severity: Severity;
}

const MAX_TOASTS = 4;

export const $toasts = atom<readonly Toast[]>([]);

/** Shows a toast, in place of any with the same key (by default, the same message). */
export function showToast(
  message: string,
  severity: Severity = 'info',
  { key = message, duration = TOAST_DURATION } = {},
): void {
  const toast = { key, message, severity };
  $toasts.set([...$toasts.get().filter((shown) => shown.key !== key), toast].slice(-MAX_TOASTS));
  setTimeout(() => dismissToast(toast), duration);
}

export function dismissToast(toast: Toast): void {
  $toasts.set($toasts.get().filter((shown) => shown !== toast));
}

/** Tells the user, by a toast, and the host, by `botica:error`. */
export function reportError(error: unknown, productCode?: string): void {
  const { code, message } = toApiError(error);
  showToast(message, 'error');
  emit('error', { code, message, productCode });
}
