import { style, styleVariants } from '@vanilla-extract/css';
import { scaled, tint } from './mixins';
import { vars } from './tokens.css';

const button = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: 6,
  verticalAlign: 'middle',
  minHeight: scaled(36),
  padding: '0 14px',
  borderRadius: vars.radius,
  fontWeight: 600,
  whiteSpace: 'nowrap',
  textDecoration: 'none',
  selectors: {
    '&:hover:not(:disabled)': { backgroundImage: `linear-gradient(${tint(vars.text, 7)} 0 0)` },
  },
});

export const variants = styleVariants({
  primary: [button, { backgroundColor: vars.accent, color: vars.onAccent }],
  secondary: [
    button,
    { backgroundColor: vars.surface, color: vars.text, border: `1px solid ${vars.border}` },
  ],
  quiet: [button, { color: vars.muted, padding: '0 8px' }],
  danger: [button, { backgroundColor: vars.danger, color: vars.surface }],
});

export const iconOnly = style({ minWidth: scaled(32), minHeight: scaled(32), padding: 0 });
