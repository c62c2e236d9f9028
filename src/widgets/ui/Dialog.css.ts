import { style } from '@vanilla-extract/css';
import { flexRow, floating, panelRadius } from './mixins';
import { vars } from './tokens.css';

export const dialog = style({
  width: 460,
  maxWidth: 'calc(100vw - 24px)',
  maxHeight: 'calc(100dvh - 24px)',
  padding: 0,
  border: `1px solid ${vars.border}`,
  borderRadius: panelRadius,
  background: vars.surface,
  color: vars.text,
  boxShadow: floating,
  textAlign: 'left',
  whiteSpace: 'normal',
  outline: 0,
  selectors: {
    '&[open]': { display: 'flex', flexDirection: 'column' },
    '&::backdrop': { background: '#0b1a2073' },
  },
});

export const wide = style({ width: 920 });

export const heading = style({
  ...flexRow,
  justifyContent: 'space-between',
  padding: '14px 12px 6px 20px',
});

export const body = style({
  containerType: 'inline-size',
  padding: '6px 20px 20px',
  overflowY: 'auto',
});

export const footer = style({
  ...flexRow,
  flexWrap: 'wrap',
  justifyContent: 'end',
  padding: '12px 20px',
  borderTop: `1px solid ${vars.border}`,
  background: vars.subtle,
});
