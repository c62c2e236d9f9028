import { style } from '@vanilla-extract/css';

export const badges = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  gap: 4,
  marginTop: 3,
  ':empty': { display: 'none' },
});

export const opener = style({
  minHeight: 24,
  fontWeight: 600,
  textAlign: 'left',
  userSelect: 'text',
  ':hover': { textDecoration: 'underline' },
});

/** Some drugs list their every ingredient. */
export const clamped = style({
  display: '-webkit-box',
  WebkitBoxOrient: 'vertical',
  WebkitLineClamp: 2,
  overflow: 'hidden',
});
