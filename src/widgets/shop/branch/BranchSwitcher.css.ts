import { style } from '@vanilla-extract/css';

export const switcher = style({ minWidth: 0, minHeight: 36, textOverflow: 'ellipsis' });
export const bar = style({ maxWidth: 440, padding: '12px 16px 0' });
