import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { listen, together } from '../../core/events';
import { panel } from './base.css';
import { Button, type ButtonProps } from './Button';
import { counter, menu } from './Dropdown.css';

interface DropdownProps extends Omit<ButtonProps, 'children'> {
  caption?: ReactNode;
  /** Shown on the button, unless it is 0. */
  count?: number;
  width: number;
  children(close: () => void): ReactNode;
}

const MARGIN = 8;

/** A button and its popover, which the top layer keeps from being clipped by the host's layout. */
export function Dropdown(props: DropdownProps): ReactElement {
  const { caption, count, width, children, ...button } = props;
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  useEffect(() => {
    const element = popover.current as HTMLElement;
    // React 18 has no prop for it.
    (element.previousSibling as HTMLButtonElement).popoverTargetElement = element;
    let isShown = false;
    const follow = (): unknown => isShown && place(element, width);
    let touchedInside: Event | undefined;
    return together(
      listen<ToggleEvent>(element, 'beforetoggle', ({ newState }) => {
        isShown = newState === 'open';
        setIsOpen(isShown);
        follow();
      }),
      // Before iOS 18.3, Safari does not close a popover on a tap outside.
      ...[element, element.previousSibling as Node].map((part) =>
        listen(part, 'touchend', (event) => (touchedInside = event)),
      ),
      listen(
        document,
        'touchend',
        (event) => event !== touchedInside && isShown && element.hidePopover(),
      ),
      listen(window, 'resize', follow),
      listen(window, 'scroll', follow),
    );
  }, [width]);

  return (
    <>
      <Button {...button}>
        {caption}
        {!!count && <span className={counter}>{count}</span>}
      </Button>
      <div ref={popover} popover="auto" part="dropdown" className={`${panel} ${menu}`}>
        {isOpen && children(() => popover.current?.hidePopover())}
      </div>
    </>
  );
}

/** Under its button and aligned with its right edge, or over it when the button is low on screen. */
function place(popover: HTMLElement, wanted: number): void {
  const button = (popover.previousSibling as Element).getBoundingClientRect();
  const screen = document.documentElement.clientWidth;
  const width = Math.min(wanted, screen - 2 * MARGIN);
  const left = Math.max(MARGIN, Math.min(button.right, screen - MARGIN) - width);
  const isLow = button.top > innerHeight * 0.6;
  const edge = (isLow ? innerHeight - button.top : button.bottom) + MARGIN;
  popover.style.cssText = `width:${width}px;left:${left}px;${isLow ? 'bottom' : 'top'}:${edge}px;max-height:${innerHeight - edge - MARGIN}px`;
}
