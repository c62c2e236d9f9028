import type { ReactNode } from 'react';
import { createRoot } from 'react-dom/client';
import { root as rootStyle } from '../widgets/ui/base.css';
import { ErrorBoundary } from '../widgets/ui/ErrorBoundary';
import { keepFocus } from '../widgets/ui/keepFocus';
import { adoptStyles } from '../widgets/ui/styleSheets';

interface ShadowView {
  render(content: ReactNode): void;
  remove(): void;
}

/** Gives an element a styled shadow root to render in. */
export function renderInShadow(host: HTMLElement): ShadowView {
  const shadow = host.shadowRoot ?? host.attachShadow({ mode: 'open' });
  const container = shadow.appendChild(document.createElement('div'));
  container.className = rootStyle;
  container.lang = 'es-AR';
  // A page translator replaces text nodes, and amounts and quantities would then stop changing.
  container.translate = false;
  for (const type of ['keydown', 'keypress', 'keyup', 'paste']) {
    container.addEventListener(type, hideKeysFromHost);
  }
  const dropStyles = adoptStyles(shadow);
  // What closes in the overlay gives the focus back to the widget that opened it.
  const releaseFocus = host.localName === 'botica-overlay' ? undefined : keepFocus(container);
  const root = createRoot(container);
  return {
    render: (content) => root.render(<ErrorBoundary>{content}</ErrorBoundary>),
    remove() {
      releaseFocus?.();
      root.unmount();
      container.remove();
      dropStyles();
    },
  };
}

/**
 * From outside, typing in a shadow root does not look like typing in a field, so a host's single-key
 * shortcuts would fire. Tab and Escape go on to the host's own dialog, unless one of ours is open.
 */
function hideKeysFromHost(this: HTMLElement, event: Event): void {
  const isForHost = /^(Tab|Escape)$/.test((event as KeyboardEvent).key);
  if (!isForHost || this.querySelector(':modal,:popover-open')) event.stopPropagation();
}
