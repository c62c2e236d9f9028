import { mountWidget, type MountedWidget } from './mountWidget';
import { WIDGETS, type WidgetName } from './widgets';

export function defineElements(): void {
  for (const name of Object.keys(WIDGETS) as WidgetName[]) {
    const tag = `botica-${name}`;
    if (!customElements.get(tag)) customElements.define(tag, elementFor(name));
  }
}

function elementFor(name: WidgetName): CustomElementConstructor {
  const { attributes } = WIDGETS[name];
  const mounted = new WeakMap<HTMLElement, MountedWidget>();

  function render(element: HTMLElement): void {
    const props = attributes.map((key) => [key, element.getAttribute(key) ?? undefined]);
    mounted.get(element)?.update(Object.fromEntries(props) as object);
  }

  return class extends HTMLElement {
    static observedAttributes = attributes;

    connectedCallback(): void {
      if (!mounted.has(this)) mounted.set(this, mountWidget(this, name));
      render(this);
    }

    attributeChangedCallback(): void {
      render(this);
    }

    // An element that is only being moved is back by the next microtask, and keeps its state.
    disconnectedCallback(): void {
      queueMicrotask(() => {
        if (this.isConnected) return;
        mounted.get(this)?.remove();
        mounted.delete(this);
      });
    }
  };
}
