/** The tag that brought the loader, and the settings that it and the page give. */
import type { Settings } from '../core/settings';

/** Included as a module, a script is not told which element it came from. A copy may have any name. */
export const script = (document.currentScript ??
  document.querySelector('script[src*="/widgets/"][src*="/loader.js"]') ??
  document.querySelector('script[src][data-api][data-partner]') ??
  document.createElement('script')) as HTMLScriptElement;

/** Settings and elements may be anywhere in the page, so they are read once it is parsed. */
export const parsed = new Promise((resolve) => {
  if (document.readyState === 'loading') document.addEventListener('readystatechange', resolve);
  else resolve(0);
});

export function settingsOfPage(): Settings {
  const { src, dataset } = script;
  const api = window.boticaConfig?.api ?? dataset.api ?? new URL(src).origin;
  return {
    partner: dataset.partner,
    branch: dataset.branch,
    ...window.boticaConfig,
    api: api.replace(/\/+$/, ''),
  };
}
