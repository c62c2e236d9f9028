export interface Settings {
  /** The gateway's address. */
  api: string;
  /** Where the notification calls go, if not to `api`. */
  notificationsApi?: string;
  /** The key that the distributor registered for this site. */
  partner?: string;
  /**
   * Supplies tokens, which stay in this page's memory. It is asked again when one expires.
   * With `signIn: 'link'` it is given a link code, once, when the user agrees to a link.
   */
  getAccessToken?: (linkCode?: string) => string | null | Promise<string | null>;
  /** Defaults to `inline` on the gateway's own origin and to `popup` elsewhere. `link` goes with `getAccessToken`. */
  signIn?: 'inline' | 'popup' | 'link';
  /** The account number of the pharmacy or branch to open in. The gateway refuses another pharmacy's. */
  branch?: string;
  /** Only for a gateway that demands one. */
  clientSecret?: string;
  /** Replacement texts, by `domain.key`. */
  messages?: Record<string, string>;
}

/** One set for the page, filled once before anything else runs. */
export const settings: Settings = { api: '' };

/** Names a storage key, channel or lock, so that gateways and partners never share one. */
export function scoped(name: string, { api, partner } = settings): string {
  return `botica:${api}:${partner ?? ''}:${name}`;
}
