import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../ui/tokens.css';

export const toolbar = style({
  borderBottom: `1px solid ${vars.border}`,
  '@media': { print: { display: 'none' } },
});

export const paper = style({ maxWidth: 820, margin: '8px auto' });
globalStyle(`${paper} tr`, { breakInside: 'avoid' });

export const barcode = style({ maxWidth: '100%' });
export const totals = style({ display: 'flex', justifyContent: 'end', textAlign: 'right' });

export const signatures = style({
  display: 'grid',
  gridTemplateColumns: '1fr 1fr',
  gap: 32,
  marginTop: 48,
  breakInside: 'avoid',
});
globalStyle(`${signatures}>*`, { paddingTop: 4, borderTop: `1px solid ${vars.outline}` });
