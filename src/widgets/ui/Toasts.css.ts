import { globalStyle, style } from '@vanilla-extract/css';
import { floating } from './mixins';
import { vars } from './tokens.css';

/** Clicks pass through, so that a toast never keeps the buyer from what is under it. */
export const toasts = style({
  inset: '12px 12px auto',
  width: 'auto',
  maxWidth: 550,
  margin: '0 auto',
  padding: 0,
  border: 0,
  overflow: 'visible',
  background: 'none',
  pointerEvents: 'none',
});

export const toast = style({
  width: 'fit-content',
  margin: '0 auto 8px',
  borderRadius: vars.radius,
  background: vars.surface,
  boxShadow: floating,
});

globalStyle(`${toast} button`, { margin: '-4px -8px -4px 0', pointerEvents: 'auto' });
