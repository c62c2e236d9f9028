import { style } from '@vanilla-extract/css';

export const entrance = style({ maxWidth: 400, margin: '10vh auto', padding: 24 });

export const shop = style({
  display: 'grid',
  gap: 16,
  alignItems: 'start',
  padding: 16,
  '@media': { '(min-width:1000px)': { gridTemplateColumns: 'minmax(0,1fr) 380px' } },
});
