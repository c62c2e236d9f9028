import { style } from '@vanilla-extract/css';
import { tint } from '../ui/mixins';
import { vars } from '../ui/tokens.css';

export const list = style({ padding: 0, listStyle: 'none' });

export const item = style({
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  width: '100%',
  padding: '10px 16px',
  color: 'inherit',
  textAlign: 'left',
  textDecoration: 'none',
  outlineOffset: -2,
  ':hover': { background: vars.subtle },
});

export const words = style({
  position: 'relative',
  display: 'grid',
  flex: 1,
  overflowWrap: 'anywhere',
});

export const picture = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 36,
  height: 36,
  borderRadius: vars.radius,
  background: tint(vars.accent),
  color: vars.accent,
  objectFit: 'cover',
});

export const dot = style({
  flex: 'none',
  width: 8,
  height: 8,
  borderRadius: '50%',
  background: vars.accent,
});

export const message = style({
  maxWidth: '70ch',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
});
export const image = style({ maxWidth: 'min(100%,320px)', borderRadius: vars.radius });
