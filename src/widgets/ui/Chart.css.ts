import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const chart = style({ display: 'block', width: '100%', fontSize: 11.5, fill: vars.muted });
export const gridLine = style({ stroke: vars.border });
export const mark = style({ fill: vars.accent, ':hover': { opacity: 0.75 } });
export const line = style({ fill: 'none', stroke: vars.accent, strokeWidth: 2 });
export const area = style({ fill: vars.accent, opacity: 0.08 });
