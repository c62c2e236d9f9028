import { style } from '@vanilla-extract/css';
import { flexRow } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const log = style({
  display: 'grid',
  gap: 8,
  margin: '0 16px 12px',
  padding: '10px 12px',
  borderRadius: vars.radius,
  background: vars.subtle,
});

export const entries = style({ maxHeight: 320, padding: 0, overflowY: 'auto', listStyle: 'none' });

export const entry = style({ ...flexRow, minHeight: 38, borderTop: `1px solid ${vars.border}` });

export const described = style({
  flex: 1,
  minWidth: 0,
  padding: '4px 0',
  overflowWrap: 'anywhere',
});
