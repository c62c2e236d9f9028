import { style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const cards = style({
  display: 'grid',
  gap: 12,
  gridTemplateColumns: 'repeat(auto-fill,minmax(230px,1fr))',
  padding: 16,
  listStyle: 'none',
});

export const card = style({
  display: 'grid',
  gridTemplateRows: 'auto 1fr auto auto',
  gap: 8,
  minWidth: 0,
  padding: 12,
  border: `1px solid ${vars.border}`,
  borderRadius: vars.radius,
  overflowWrap: 'anywhere',
});

export const price = style({ fontSize: '1.2em' });

export const kinds = style({ paddingTop: 4, borderBottom: `1px solid ${vars.border}` });
