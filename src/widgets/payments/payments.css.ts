import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, tint } from '../ui/mixins';
import { vars } from '../ui/tokens.css';

export const narrow = style({ maxWidth: 600 });
export const amountField = style({ maxWidth: 320 });
export const terms = style({ maxHeight: 320, overflowY: 'auto', whiteSpace: 'pre-line' });

export const boxed = style({
  padding: 12,
  border: `1px solid ${vars.border}`,
  borderRadius: vars.radius,
});

export const choice = style([
  boxed,
  {
    ...flexRow,
    selectors: {
      '&:has(:checked)': { borderColor: vars.accent, background: tint(vars.accent, 5) },
    },
  },
]);
globalStyle(`${choice} label`, {
  ...flexRow,
  flex: 1,
  gap: 12,
  cursor: 'pointer',
  overflowWrap: 'anywhere',
});
globalStyle(`${choice} input`, { flex: 'none', width: 18, height: 18 });

export const stepList = style({
  ...flexRow,
  gap: 20,
  margin: 0,
  listStyle: 'decimal inside',
  color: vars.muted,
  borderBottom: `1px solid ${vars.border}`,
});
globalStyle(`${stepList} [aria-current]`, { color: vars.accent, fontWeight: 600 });
