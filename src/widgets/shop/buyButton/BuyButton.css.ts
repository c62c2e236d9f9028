import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { cutShort, flexRow } from '../../ui/mixins';

/** Hosts reserve this much, so no state, width or density changes it. */
const HEIGHT = 36;

function upTo(width: number, rule: GlobalStyleRule): GlobalStyleRule {
  return { '@container': { [`(max-width:${width}px)`]: rule } };
}

/** A container has no width of its own. It asks for some, and this grid lets it do with less. */
export const frame = style({ display: 'grid', gridTemplateColumns: 'minmax(0,1fr)' });

export const buy = style({
  ...flexRow,
  gap: 6,
  height: HEIGHT,
  containerType: 'inline-size',
  containIntrinsicWidth: 400,
  lineHeight: '18px',
});

export const compact = style({ containIntrinsicWidth: 180 });
export const beside = style({});

export const note = style({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  maxHeight: HEIGHT,
  overflow: 'hidden',
});

/** What does not fit whole wraps out of sight, as a price that is cut short would mislead. */
export const facts = style({
  ...flexRow,
  flex: '1 1 170px',
  flexWrap: 'wrap',
  columnGap: 0,
  minWidth: 0,
  height: HEIGHT,
  overflow: 'hidden',
  '::before': { content: '""', height: HEIGHT },
});

export const price = style(upTo(219, { fontSize: '.87em' }));
/** Cut between words. An ellipsis could hide a digit, and make "desde 10" read "desde 1". */
export const conditions = style({
  maxHeight: HEIGHT / 2,
  overflow: 'hidden',
  contain: 'inline-size',
});

globalStyle(`${facts}>*`, { flex: 1, maxHeight: HEIGHT });
globalStyle(`${facts} [part=badge]`, { display: 'inline', marginRight: 4 });

const button = `${buy}>button`;
globalStyle(button, {
  flexShrink: 99,
  // The longest caption then takes two lines.
  minWidth: 130,
  height: HEIGHT,
  minHeight: 0,
  lineHeight: 1.1,
  whiteSpace: 'normal',
  ...upTo(379, { padding: '0 8px' }),
});
globalStyle(`${button} svg`, upTo(379, { display: 'none' }));
globalStyle(`${buy}>${beside}`, upTo(259, { minWidth: HEIGHT, gap: 0, fontSize: 0 }));
globalStyle(`${buy}>${beside} svg`, upTo(259, { display: 'block' }));

const stepper = `${buy}>[part=quantity]`;
globalStyle(stepper, { height: HEIGHT });
globalStyle(`${stepper}>*`, { minHeight: 0 });
globalStyle(`${stepper}:not(:last-child)>*`, upTo(219, { minWidth: 24, maxWidth: 36 }));
globalStyle(`${buy}>[part=badge]`, { ...cutShort, order: 1 });

globalStyle(`${compact}>:is(button,[part=quantity]),${compact} input`, { flex: 1 });
