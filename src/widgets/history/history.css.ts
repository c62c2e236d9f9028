import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../ui/tokens.css';

export const opener = style({
  minHeight: 24,
  color: vars.accent,
  fontWeight: 600,
  textAlign: 'left',
  ':hover': { textDecoration: 'underline' },
});

export const unbroken = style({ whiteSpace: 'nowrap', overflowWrap: 'normal' });

export const facts = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: '10px 32px',
  overflowWrap: 'anywhere',
});

/** A table inside a dialog. With `hidden` it would shrink to fit, and hide its last lines. */
export const boxed = style({
  overflow: 'clip',
  border: `1px solid ${vars.border}`,
  borderRadius: vars.radius,
});

globalStyle(`${boxed} thead tr`, { borderTop: 0 });

export const totalLine = style({ marginRight: 'auto', fontSize: '1.1em', fontWeight: 600 });

export const active = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit,minmax(min(280px,100%),1fr))',
  gap: '12px 24px',
  borderBottom: `1px solid ${vars.border}`,
});

export const plainList = style({
  display: 'grid',
  gap: 2,
  marginTop: 4,
  padding: 0,
  listStyle: 'none',
});

export const inlineForm = style({ display: 'flex', flexWrap: 'wrap', alignItems: 'end', gap: 8 });
