/** What the lists share. It is apart from `base.css`, which every page downloads. */
import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const divided = style({ borderTop: `1px solid ${vars.border}` });

/** A box that a table or a list fills. With `hidden` it would shrink to fit a dialog, and hide its last rows. */
export const edgeToEdge = style({ overflow: 'clip' });
globalStyle(`${edgeToEdge} :is(li:first-child,thead tr)`, { borderTop: 0 });

/** A row's name, as the button that opens it. */
export const opener = style({
  minHeight: 24,
  color: vars.accent,
  fontWeight: 600,
  textAlign: 'left',
  ':hover': { textDecoration: 'underline' },
});

/** Stays in view, so that the next step is at hand however long the list is. */
export const strip = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: '8px 36px',
  position: 'sticky',
  bottom: 8,
  margin: 8,
  padding: '8px 8px 8px 14px',
  border: `1px solid ${vars.accent}`,
  borderRadius: vars.radius,
  background: vars.surface,
});
// It must not cover what the keyboard has reached.
globalStyle(`:has(>${strip}) :is(input,button)`, { scrollMarginBottom: 130 });
