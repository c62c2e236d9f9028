import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const overview = style({
  display: 'grid',
  gap: '16px 32px',
  alignItems: 'start',
  '@container': { '(min-width:640px)': { gridTemplateColumns: '1fr 1fr' } },
});

export const price = style({ fontSize: '1.6em' });

export const frame = style({
  display: 'grid',
  placeItems: 'center',
  height: 140,
  borderRadius: vars.radius,
  background: vars.subtle,
  color: vars.outline,
});
globalStyle(`${frame} img`, { maxWidth: '100%', height: 132, objectFit: 'contain' });

export const starred = style({});
globalStyle(`${starred} svg`, { fill: 'currentColor', color: vars.warning });

/** A table in a dialog runs to its edges. */
export const flush = style({ margin: '0 -16px' });
