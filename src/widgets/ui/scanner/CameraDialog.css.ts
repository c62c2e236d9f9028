import { style } from '@vanilla-extract/css';
import { vars } from '../tokens.css';

export const viewfinder = style({
  width: '100%',
  aspectRatio: '4/3',
  objectFit: 'cover',
  borderRadius: vars.radius,
  background: '#000',
});
