import type MagicString from 'magic-string';

/** Starts each style sheet's text, so that it can be found again in minified code. */
export const SHEET_MARK = '/*sheet*/';

const REGISTRATION = /([\w$.]+)\((["'`])\/\*sheet\*\/((?:\\.|(?!\2).)*)\2\)/g;

/**
 * Registers a chunk's style sheets as one, in their order, at its end. Scattered through the script,
 * they compress worse: by 0.5 kB for a search and a cart.
 */
export function gatherCss(code: MagicString): void {
  const calls = [...code.original.matchAll(REGISTRATION)];
  const registerCss = calls[0]?.[1];
  if (!registerCss) return;
  const sheets = calls.map(([, , quote, css]) => `${quote}${css}${quote}`);
  code.replace(REGISTRATION, '0').append(`\n;${registerCss}(${sheets.join('+')});`);
}
