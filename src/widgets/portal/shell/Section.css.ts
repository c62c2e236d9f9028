import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const section = style({ overflow: 'clip', overflowWrap: 'anywhere' });
export const sectionHeading = style({ padding: '14px 16px 12px' });

export const sectionBody = style({
  display: 'grid',
  gap: 14,
  gridTemplateColumns: 'minmax(0,1fr)',
  padding: '0 16px 16px',
});

/** Panels side by side, as many as fit. */
export const columns = style({
  display: 'grid',
  gap: 16,
  gridTemplateColumns: 'repeat(auto-fit,minmax(min(100%,300px),1fr))',
});

/** Fields two to a line, where two fit. */
export const fields = style({
  display: 'grid',
  gap: 14,
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,max(200px,40%)),1fr))',
});

/** Long lines are hard to read, and wide fields hard to scan. */
export const narrow = style({
  display: 'grid',
  gap: 16,
  gridTemplateColumns: 'minmax(0,1fr)',
  maxWidth: 780,
});

export const rows = style({ margin: 0, padding: 0, listStyle: 'none', overflowWrap: 'anywhere' });
globalStyle(`${rows}>*`, { borderTop: `1px solid ${vars.border}` });

export const rowItem = style({
  ...flexRow,
  gap: 12,
  justifyContent: 'space-between',
  padding: '10px 16px',
  color: vars.text,
  textDecoration: 'none',
  outlineOffset: -2,
  selectors: { 'a&:hover': { background: tint(vars.accent, 5) } },
});
globalStyle(`${rowItem}>svg`, { color: vars.muted });
