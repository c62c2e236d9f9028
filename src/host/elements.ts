/** `botica/elements`: the types of the custom elements, the page's events and its globals. */
import type { ComponentType, DetailedHTMLProps, HTMLAttributes } from 'react';
import type { EventDetails } from '../core/events';
import type { Settings } from '../core/settings';
import type { Botica } from './pageApi';
import type { WidgetName, WIDGETS } from './widgets';

type Definition<Name extends WidgetName> = (typeof WIDGETS)[Name];

type PropsOf<Name extends WidgetName> =
  Awaited<ReturnType<Definition<Name>['load']>> extends ComponentType<infer Props> ? Props : never;

/** The attributes of `botica-NAME`, with the values that each takes. */
export type AttributesOf<Name extends WidgetName> = Pick<
  PropsOf<Name>,
  Definition<Name>['attributes'][number] & keyof PropsOf<Name>
>;

export type BoticaEvents = {
  [Name in keyof EventDetails as `botica:${Name}`]: CustomEvent<EventDetails[Name]>;
};

type BoticaElements = { [Name in WidgetName as `botica-${Name}`]: HTMLElement };

type BoticaTags = {
  [Name in WidgetName as `botica-${Name}`]: AttributesOf<Name> &
    DetailedHTMLProps<HTMLAttributes<HTMLElement>, HTMLElement>;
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
