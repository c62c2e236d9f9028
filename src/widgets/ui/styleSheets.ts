/**
 * The build turns each `.css.ts` file into a call of `registerCss`, so a lazy chunk brings its own
 * styles. Shadow roots adopt the same shared sheets, which a strict CSP allows.
 */
const sheets: CSSStyleSheet[] = [];
const adopters = new Set<() => void>();

export function registerCss(css: string): void {
  // A server that imports the components has no style sheets.
  if (typeof CSSStyleSheet === 'undefined') return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  for (const adopt of adopters) adopt();
}

/** Gives a root every sheet, now and to come. Returns the function that stops. */
export function adoptStyles(root: ShadowRoot): () => void {
  // One entry for each call: under StrictMode a root is mounted again before its first mount ends.
  const adopt = (): void => void (root.adoptedStyleSheets = sheets);
  adopt();
  adopters.add(adopt);
  return () => adopters.delete(adopt);
}
