import { style } from '@vanilla-extract/css';
import { tint } from './mixins';

export const badge = style({
  display: 'inline-block',
  padding: '1px 6px',
  borderRadius: 5,
  background: tint('currentColor'),
  fontSize: 11.5,
  fontWeight: 600,
});
