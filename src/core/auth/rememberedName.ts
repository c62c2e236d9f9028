/** 'Recordarme' keeps the user's name in a cookie, which outlasts signing out. Never the password. */
const COOKIE = 'botica_username';
const LIFETIME = 730 * 24 * 60 * 60;

export function rememberedName(): string {
  try {
    return decodeURIComponent(
      new RegExp(`(?:^|; )${COOKIE}=([^;]*)`).exec(document.cookie)?.[1] ?? '',
    );
  } catch {
    return '';
  }
}

/** With no name, forgets it. */
export function rememberName(username = ''): void {
  const secure = location.protocol === 'https:' ? '; secure' : '';
  const attributes = `max-age=${username ? LIFETIME : 0}; path=/; samesite=strict${secure}`;
  try {
    document.cookie = `${COOKIE}=${encodeURIComponent(username)}; ${attributes}`;
  } catch {
    // A sandboxed page has no cookies, and signing in does not need one.
  }
}
