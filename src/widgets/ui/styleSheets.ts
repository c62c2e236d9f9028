/**
 * The build turns each `.css.ts` file into a call of `registerCss`, so a lazy chunk brings its own
 * styles. Shadow roots adopt one shared sheet per file, which a strict CSP allows.
 */
const sheets: CSSStyleSheet[] = [];
const roots = new Set<ShadowRoot>();

export function registerCss(css: string): void {
  // A server that imports the components has no style sheets.
  if (typeof CSSStyleSheet === 'undefined') return;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  sheets.push(sheet);
  for (const root of roots) root.adoptedStyleSheets = sheets;
}

/** Gives a root every sheet, now and to come. Returns the function that stops. */
export function adoptStyles(root: ShadowRoot): () => void {
  root.adoptedStyleSheets = sheets;
  roots.add(root);
  return () => roots.delete(root);
}
