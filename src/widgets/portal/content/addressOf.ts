import type { ExternalLink } from '../../../core/contract/content';
import { settings } from '../../../core/settings';

/** Where a link leads: an https site or a page of the gateway's, and never a script. */
export function addressOf({ url }: ExternalLink): string | undefined {
  if (/^\/\w/.test(url)) return settings.api + url;
  return url.startsWith('https://') ? url : undefined;
}
