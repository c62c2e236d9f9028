import { style } from '@vanilla-extract/css';
import { flexRow } from '../../ui/mixins';

export const buy = style({ ...flexRow, flexWrap: 'wrap', gap: '8px 12px', minHeight: 36 });
export const price = style({ fontSize: '1.15em' });
