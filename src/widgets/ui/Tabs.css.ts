import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const tabs = style({ display: 'flex', gap: 18, padding: '0 16px', overflowX: 'auto' });

export const tab = style({
  padding: '8px 0',
  borderBottom: '2px solid transparent',
  color: vars.muted,
  fontWeight: 600,
  whiteSpace: 'nowrap',
  outlineOffset: -2,
  selectors: { '&[aria-selected=true]': { color: vars.text, borderColor: vars.accent } },
});
