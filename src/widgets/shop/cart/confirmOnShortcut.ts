import { listen } from '../../../core/events';
import { root } from '../../ui/base.css';
import { isConfirmShortcut } from '../product/isConfirmShortcut';

/** Makes the shortcut, pressed in any widget of the page, press this cart's 'Confirmar compra'. */
export function confirmOnShortcut(cart: Element): () => void {
  function onKeyDown(event: KeyboardEvent): void {
    if (!isConfirmShortcut(event) || event.repeat || event.defaultPrevented) return;
    const passes = (selector: string): boolean =>
      event.composedPath().some((node) => node instanceof Element && node.matches(selector));
    if (
      !passes(`.${root}`) ||
      passes('[part=dialog]') ||
      !cart.firstElementChild?.checkVisibility()
    )
      return;
    event.preventDefault();
    openDropdownIn(cart);
    // By then the field in use has taken the key, and the dropdown has its contents.
    setTimeout(() => {
      const button = cart.querySelector<HTMLElement>('[aria-keyshortcuts]');
      // If it is disabled, the reason is beside it.
      button?.scrollIntoView({ block: 'nearest' });
      button?.click();
    });
  }
  return listen(window, 'keydown', onKeyDown, true);
}

export function openDropdownIn(cart: Element): void {
  cart.querySelector<HTMLElement>('[popover]')?.togglePopover(true);
}
