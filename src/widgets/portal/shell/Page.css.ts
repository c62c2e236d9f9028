import { style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';
import { notPrinted } from './mixins';

export const page = style({ display: 'grid', gap: 16, gridTemplateColumns: 'minmax(0,1fr)' });

export const pageHeading = style({ ...notPrinted, overflowWrap: 'anywhere' });

export const lead = style({ marginTop: 2, color: vars.muted });

export const back = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 4,
  minHeight: 24,
  fontWeight: 600,
  textDecoration: 'none',
});
