import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $signInFormOpen } from '../core/auth/signIn';
import { $toasts } from '../core/stores/toasts';
import { lazyView } from '../widgets/ui/lazyView';
import { Toasts } from '../widgets/ui/Toasts';
import { renderInShadow } from './renderInShadow';

const SignInDialog = lazyView(
  async () => (await import('../widgets/ui/signIn/SignInDialog')).SignInDialog,
);

let element: HTMLElement | undefined;

/** Toasts and the inline sign-in belong to the page, not to one widget. They get one element. */
export function startOverlay(): void {
  if (element) return;
  const overlay = (element = document.createElement('botica-overlay'));
  // Keep it out of the page's flow and the host's styles, so that it takes no cell of a grid.
  overlay.style.cssText = 'all:initial!important;position:fixed!important';
  let isRendered = false;
  // Added when first needed, and again if the host has since replaced its body.
  const attach = (): void => {
    if (!overlay.isConnected) document.body.append(overlay);
    if (!isRendered) renderInShadow(overlay).render(<Overlay />);
    isRendered = true;
  };
  $toasts.subscribe((toasts) => toasts.length > 0 && attach());
  $signInFormOpen.listen(attach);
}

function Overlay(): ReactElement {
  return (
    <>
      {useStore($signInFormOpen) && <SignInDialog />}
      <Toasts />
    </>
  );
}
