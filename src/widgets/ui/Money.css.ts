import { style } from '@vanilla-extract/css';

export const decimals = style({ fontSize: '.85em' });
