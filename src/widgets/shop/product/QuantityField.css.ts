import { globalStyle, style } from '@vanilla-extract/css';
import { tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const stepper = style({
  display: 'inline-flex',
  verticalAlign: 'middle',
  border: `1px solid ${vars.outline}`,
  borderRadius: vars.radius,
  background: vars.surface,
});

export const inCart = style({ borderColor: vars.accent, background: tint(vars.accent, 7) });

globalStyle(`${stepper} input`, {
  width: '3.2em',
  padding: 0,
  border: 0,
  borderRadius: 3,
  background: 'none',
  fontWeight: 600,
  textAlign: 'center',
  '@media': { '(pointer:coarse)': { fontSize: 16 } },
});

export const highlighted = style({});

globalStyle(`${stepper} ${highlighted}`, {
  color: vars.danger,
  outlineColor: vars.danger,
  background: tint(vars.danger),
});
