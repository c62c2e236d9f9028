import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const field = style({ display: 'grid', gap: 4, alignContent: 'start', minWidth: 0 });
export const caption = style({ fontSize: '.93em', fontWeight: 600 });
export const box = style({ position: 'relative', display: 'flex', alignItems: 'center' });
export const roomForAction = style({ paddingRight: 40 });
export const trailing = style({ position: 'absolute', right: 3, display: 'flex' });
export const fault = style({ color: vars.danger, fontSize: '.87em' });
