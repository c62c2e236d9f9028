import type { ComponentType } from 'react';
import { shownCodes } from '../core/products/shownCodes';
import { lazyView } from '../widgets/ui/lazyView';
import { startOverlay } from './overlay';
import { renderInShadow } from './renderInShadow';
import { WIDGETS, type WidgetName } from './widgets';

export interface MountedWidget {
  update(props: { code?: string }): void;
  remove(): void;
}

/** Shows a widget in an element, from its first `update` on. Its code starts loading at once. */
export function mountWidget(host: HTMLElement, name: WidgetName): MountedWidget {
  const Widget = lazyView(WIDGETS[name].load as () => Promise<ComponentType<object>>);
  const view = renderInShadow(host);
  Widget.preload();
  startOverlay();
  return {
    update(props) {
      shownCodes.set(view, props.code);
      view.render(<Widget {...props} />);
    },
    remove() {
      shownCodes.delete(view);
      view.remove();
    },
  };
}
