import { style } from '@vanilla-extract/css';
import { flexRow, tint } from './mixins';
import { vars } from './tokens.css';

export const alert = style({
  ...flexRow,
  padding: '8px 12px',
  borderRadius: vars.radius,
  background: tint('currentColor'),
});

export const message = style({ flex: 1, color: vars.text, overflowWrap: 'anywhere' });
