import { style } from '@vanilla-extract/css';

export const badges = style({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 4,
  marginTop: 3,
  ':empty': { display: 'none' },
});

/** Some drugs list their every ingredient. */
export const clamped = style({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
});
