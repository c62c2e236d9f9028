import { style } from '@vanilla-extract/css';

export const besideCart = style({
  display: 'grid',
  gap: 12,
  alignItems: 'start',
  gridTemplateColumns: 'minmax(0,1fr)',
  '@container': { '(min-width:980px)': { gridTemplateColumns: 'minmax(0,1fr) 320px' } },
});
