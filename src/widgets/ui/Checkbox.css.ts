import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow } from './mixins';

export const checkbox = style({ ...flexRow, minHeight: 24, cursor: 'pointer' });

globalStyle(`${checkbox} input`, { flex: 'none', width: 16, height: 16 });
