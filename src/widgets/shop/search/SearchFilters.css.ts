import { style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const filters = style({ marginBottom: 12 });

export const types = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  paddingRight: 8,
  borderBottom: `1px solid ${vars.border}`,
});

export const choices = style({
  display: 'grid',
  gap: '8px 12px',
  gridTemplateColumns: 'repeat(auto-fill,minmax(140px,1fr))',
  padding: '12px 16px',
  borderBottom: `1px solid ${vars.border}`,
});

export const flags = style({
  gridColumn: '1/-1',
  alignSelf: 'end',
  columnGap: 16,
  minHeight: 38,
  '@container': { '(min-width:560px)': { gridColumn: 'span 3' } },
});
