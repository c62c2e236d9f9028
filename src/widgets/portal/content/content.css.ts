import { style } from '@vanilla-extract/css';

export const longName = style({ overflowWrap: 'anywhere' });

export const frame = style({ width: '100%', height: 'max(480px,100dvh - 230px)' });

export const question = style({
  padding: '10px 16px',
  fontWeight: 600,
  cursor: 'pointer',
  outlineOffset: -2,
});
export const answer = style({ padding: '0 16px 14px 32px' });
export const steps = style({ display: 'grid', gap: 8, margin: 0, paddingLeft: 20 });
