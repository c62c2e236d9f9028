import { style } from '@vanilla-extract/css';
import { flexRow } from './mixins';
import { vars } from './tokens.css';

export const pager = style({
  ...flexRow,
  justifyContent: 'end',
  padding: '8px 16px',
  borderTop: `1px solid ${vars.border}`,
});
