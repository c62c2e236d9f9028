import { style } from '@vanilla-extract/css';

export const saveBar = style({ display: 'grid', gap: 12, justifyItems: 'start' });
