import { script } from './scriptTag';

/** `import()` takes no hash, but it uses the very module that an element has fetched and checked. */
export function verify(address: string, integrity?: string): Promise<unknown> {
  const element = asScript(address) ?? asPreload(address);
  return new Promise((onload, onerror) => {
    document.head.append(
      Object.assign(element, { integrity, nonce: script.nonce, onload, onerror }),
    );
  }).finally(() => element.remove());
}

function asPreload(href: string): HTMLElement {
  return Object.assign(document.createElement('link'), { rel: 'modulepreload', href });
}

/** Safari 17.5 ignores a preload's hash. A chunk only exports a function, so it can be run this early. */
function asScript(src: string): HTMLElement | undefined {
  if (!navigator.vendor.startsWith('Apple')) return undefined;
  try {
    return Object.assign(document.createElement('script'), { type: 'module', src });
  } catch {
    // The page enforces Trusted Types, which that version does not have.
    return undefined;
  }
}
