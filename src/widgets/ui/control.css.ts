import { style } from '@vanilla-extract/css';
import { scaled } from './mixins';
import { vars } from './tokens.css';

/** The box of anything that is typed in or chosen from. */
export const control = style({
  width: '100%',
  minHeight: scaled(38),
  padding: `${scaled(6)} 10px`,
  border: `1px solid ${vars.outline}`,
  borderRadius: vars.radius,
  background: vars.surface,
  outlineOffset: -1,
  selectors: { '&[aria-invalid=true]': { borderColor: vars.danger, outlineColor: vars.danger } },
  // Phones zoom in on a field with smaller text.
  '@media': { '(pointer:coarse)': { fontSize: 16 } },
});
