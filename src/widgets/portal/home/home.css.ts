import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, panelRadius, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

/** The first keeps its width whether or not the second comes. */
export const halves = style({
  display: 'grid',
  gap: 16,
  alignItems: 'start',
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,max(340px,40%)),1fr))',
});

/** Its height is known before its image, and the line of dots has its room under it. */
export const banner = style({
  position: 'relative',
  aspectRatio: '5',
  marginBottom: 12,
  borderRadius: panelRadius,
  background: tint(vars.text, 5),
});
globalStyle(`${banner} a`, { position: 'absolute', inset: 0, borderRadius: panelRadius });

export const picture = style({
  position: 'absolute',
  width: '100%',
  height: '100%',
  borderRadius: panelRadius,
  objectFit: 'cover',
});

export const dots = style({
  position: 'absolute',
  inset: '100% 0 auto',
  display: 'flex',
  justifyContent: 'center',
  paddingTop: 2,
});

export const dot = style({
  width: 24,
  height: 24,
  padding: 8,
  borderRadius: '50%',
  background: vars.outline,
  backgroundClip: 'content-box',
  selectors: { '&[aria-current=true]': { padding: 7, backgroundColor: vars.accent } },
});

export const chip = style({
  ...flexRow,
  gap: 6,
  minHeight: 32,
  padding: '0 12px',
  border: `1px solid ${vars.border}`,
  borderRadius: 16,
  color: vars.text,
  textDecoration: 'none',
  ':hover': { borderColor: vars.accent, color: vars.accent },
});
