import type { RefObject } from 'react';
import { useEffect } from 'react';
import { listen } from '../../../core/events';
import { useNavigation } from '../../ui/useNavigation';

/** After Back, how long to wait for the page to grow tall enough to restore its scroll position. */
const LOADING_TIME = 3000;

/** Back and Forward close the open menu, and return to the place in the page. */
export function useBackAndForward(inPortal: RefObject<Element | null>): void {
  const { routing } = useNavigation();
  useEffect(() => {
    if (routing !== 'history') return undefined;
    return listen<PopStateEvent>(window, 'popstate', ({ state }) => {
      const root = inPortal.current?.getRootNode() as ShadowRoot;
      root.querySelector<HTMLElement>('[popover=auto]:popover-open')?.hidePopover();
      if (state?.scrollY) scrollWhenTall(root.host, state.scrollY);
    });
  }, [inPortal, routing]);
}

function scrollWhenTall(portal: Element, top: number): void {
  const { href } = location;
  const growth = new ResizeObserver(() => href === location.href && scrollTo(0, top));
  growth.observe(portal);
  setTimeout(() => growth.disconnect(), LOADING_TIME);
}
