import { style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

/** The form is longer than a screen, and its button must not be missed. */
export const saveBar = style({
  position: 'sticky',
  bottom: 0,
  display: 'grid',
  gap: 12,
  justifyItems: 'start',
  marginTop: -12,
  padding: '12px 0',
  background: vars.subtle,
});

export const choiceHint = style({ display: 'block' });
