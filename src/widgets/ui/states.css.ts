import { style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

/** Loading, empty and failed all take this box, so that nothing jumps between them. */
export const state = style({
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 10,
  minHeight: 180,
  padding: 20,
  color: vars.muted,
  textAlign: 'center',
});
