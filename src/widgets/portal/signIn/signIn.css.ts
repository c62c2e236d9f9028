import { style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const centered = style({
  display: 'grid',
  flex: 1,
  placeContent: 'center',
  gridTemplateColumns: 'minmax(0,400px)',
  gap: 20,
  padding: '32px 12px 48px',
});

export const mark = style({ justifySelf: 'center', fontSize: '1.2em' });

export const card = style({ gap: 16, padding: '28px 24px', overflowWrap: 'anywhere' });

export const lead = style({ marginTop: 4, color: vars.muted });

export const backLink = style({ justifySelf: 'center', padding: 4 });
