/** `botica/elements`: the types of the custom elements, the page's events and its globals. */
import type { EventDetails } from '../core/events';
import type { Settings } from '../core/settings';
import type { Attributes } from './attributes';
import type { Botica } from './pageApi';

type WidgetName = keyof Attributes;

/** The attributes of `botica-NAME`, with the values that each takes. */
export type AttributesOf<Name extends WidgetName> = Attributes[Name];

export type BoticaEvents = {
  [Name in keyof EventDetails as `botica:${Name}`]: CustomEvent<EventDetails[Name]>;
};

type BoticaElements = { [Name in WidgetName as `botica-${Name}`]: HTMLElement };

// eslint-disable-next-line @typescript-eslint/ban-ts-comment -- The import fails only in some apps.
/** @ts-ignore An app without React's types has no JSX for these to go in. */
type ReactProps = import('react').HTMLAttributes<HTMLElement> &
  import('react').ClassAttributes<HTMLElement>;

/** React 18 does not turn a custom element's `className` into `class`. */
type BoticaTags = {
  [Name in WidgetName as `botica-${Name}`]: Attributes[Name] & ReactProps & { class?: string };
};

/* eslint-disable @typescript-eslint/no-empty-object-type, @typescript-eslint/no-namespace -- These merge into the platform's and React's own declarations. */
declare global {
  interface Window {
    boticaConfig?: Partial<Settings>;
    boticaQueue?: ((botica: Botica) => void)[];
    botica?: Botica;
  }
  interface WindowEventMap extends BoticaEvents {}
  interface HTMLElementTagNameMap extends BoticaElements {}
}

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends BoticaTags {}
  }
}
