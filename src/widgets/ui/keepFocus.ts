import { listen, together } from '../../core/events';

/**
 * A browser drops the focus to the page when its element is removed, moved or disabled. This keeps
 * it where that element was. It goes to a place and never to a control, so that keys still being
 * typed cannot reach another product's quantity.
 */
export function keepFocus(container: HTMLElement): () => void {
  let focused: HTMLElement | undefined;
  const observer = new MutationObserver((changes) => {
    if (!focused || !isLost(focused)) return;
    const removal = changes.find(({ removedNodes }) =>
      [...removedNodes].some((node) => node.contains(focused as Node)),
    );
    if (removal && focused.isConnected) focused.focus({ preventScroll: true });
    else if (removal)
      focusPlace([removal.nextSibling, removal.previousSibling].find(isRow) ?? removal.target);
    else if (focused.matches(':disabled')) focusPlace(focused.parentNode as Node);
  });
  observer.observe(container, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  return together(
    listen(container, 'focusin', ({ target }) => (focused = target as HTMLElement)),
    // If the focus leaves with no change to the widget, the user moved it.
    listen(container, 'focusout', () =>
      setTimeout(
        () => container.matches(':focus-within') || !document.hasFocus() || (focused = undefined),
      ),
    ),
    () => observer.disconnect(),
  );

  function focusPlace(node: Node): void {
    const place = (container.contains(node) ? node : container) as HTMLElement;
    if (!place.hasAttribute('tabindex')) {
      place.tabIndex = -1;
      place.addEventListener('blur', () => place.removeAttribute('tabindex'), { once: true });
    }
    place.focus({ preventScroll: true });
  }
}

function isLost(element: HTMLElement): boolean {
  return document.activeElement === document.body || element.matches(':disabled:focus');
}

function isRow(node: Node | null): boolean {
  return node?.nodeName === 'TR' && node.isConnected;
}
