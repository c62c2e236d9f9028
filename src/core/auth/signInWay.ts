import { settings } from '../settings';

export function signInWay(): 'host' | 'inline' | 'popup' | 'link' {
  if (settings.getAccessToken && settings.signIn !== 'link') return 'host';
  const isOwnOrigin = new URL(settings.api, location.href).origin === location.origin;
  return settings.signIn ?? (isOwnOrigin ? 'inline' : 'popup');
}
