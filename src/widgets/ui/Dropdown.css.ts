import { style } from '@vanilla-extract/css';
import { floating, panelRadius } from './mixins';
import { vars } from './tokens.css';

export const menu = style({
  inset: 'auto',
  margin: 0,
  padding: 0,
  color: vars.text,
  boxShadow: floating,
});

export const counter = style({
  minWidth: 20,
  padding: '0 6px',
  borderRadius: panelRadius,
  background: vars.accent,
  color: vars.onAccent,
  fontSize: '.87em',
  lineHeight: '20px',
});
