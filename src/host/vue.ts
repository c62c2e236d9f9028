/** `botica/vue`: all of `botica/elements`, and the elements in Vue's templates. */
import type { HTMLAttributes, PublicProps } from 'vue';
import type { Attributes } from './attributes';

export type { AttributesOf, BoticaEvents } from './elements';

/** Vue's checker reads a tag's attributes from the `$props` of what it constructs. */
type BoticaTags = {
  [Name in keyof Attributes as `botica-${Name}`]: new () => HTMLElement & {
    $props: Attributes[Name] & HTMLAttributes & PublicProps;
  };
};

declare module 'vue' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It merges into Vue's own.
  interface GlobalComponents extends BoticaTags {}
}
