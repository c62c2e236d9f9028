import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

/** They wrap: on a phone, a scrolling row would hide some with no sign of it. */
export const tabs = style({ display: 'flex', flexWrap: 'wrap', gap: '0 18px', padding: '0 16px' });

export const tab = style({
  padding: '8px 0',
  borderBottom: '2px solid transparent',
  color: vars.muted,
  fontWeight: 600,
  whiteSpace: 'nowrap',
  outlineOffset: -2,
  selectors: { '&[aria-selected=true]': { color: vars.text, borderColor: vars.accent } },
});
