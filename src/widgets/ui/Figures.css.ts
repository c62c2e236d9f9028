import { style } from '@vanilla-extract/css';
import { NARROW } from './mixins';

export const figures = style({ display: 'flex', flexWrap: 'wrap', gap: '10px 36px' });
export const value = style({ overflowWrap: 'anywhere' });

export const large = style({
  fontSize: '1.5em',
  fontWeight: 600,
  lineHeight: 1.25,
  '@container': { [NARROW]: { fontSize: '1.2em' } },
});
