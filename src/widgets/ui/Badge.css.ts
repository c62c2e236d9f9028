import { style } from '@vanilla-extract/css';
import { tint } from './mixins';
import { vars } from './tokens.css';

export const badge = style({
  display: 'inline-block',
  padding: '1px 6px',
  borderRadius: `calc(${vars.radius}*.625)`,
  background: tint('currentColor'),
  fontSize: `calc(${vars.fontSize}*.82)`,
  fontWeight: 600,
});
