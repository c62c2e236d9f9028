import { style } from '@vanilla-extract/css';

export const choices = style({
  display: 'grid',
  gap: 4,
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
});

export const legend = style({ marginBottom: 4, padding: 0 });
