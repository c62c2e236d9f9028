import { globalStyle, style } from '@vanilla-extract/css';
import { cutShort, flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const bar = style({
  ...flexRow,
  padding: '0 12px',
  borderBottom: `1px solid ${vars.border}`,
  color: vars.muted,
  fontSize: '.93em',
});

/** One line of a fixed height, so that the rows under it never move as the counts arrive. */
export const choices = style({
  ...flexRow,
  flex: 1,
  gap: 6,
  height: 46,
  padding: '0 24px 0 4px',
  overflowX: 'auto',
  scrollbarWidth: 'thin',
  // The end fades, to show that there may be more.
  maskImage: 'linear-gradient(to left,#0000,#000 24px)',
  scrollPaddingInline: 24,
});

/** With no search there are no rows to move, and every filter is on offer. */
export const unfolded = style({ flexWrap: 'wrap', height: 'auto', minHeight: 46, paddingBlock: 8 });

export const chip = style({
  ...flexRow,
  position: 'relative',
  flex: 'none',
  gap: 4,
  minHeight: 28,
  padding: '0 10px',
  border: `1px solid ${vars.border}`,
  borderRadius: 18,
  color: vars.text,
  whiteSpace: 'nowrap',
  selectors: {
    '&:hover': { borderColor: vars.outline },
    '&:has(select:focus-visible)': { outline: `2px solid ${vars.accent}`, outlineOffset: 1 },
  },
  '@media': { '(pointer:coarse)': { minHeight: 36 } },
});

export const chosen = style({ borderColor: vars.accent, background: tint(vars.accent, 7) });

globalStyle(`${chip}>span`, { ...cutShort, maxWidth: 240 });
globalStyle(`${chip}>label`, { alignSelf: 'stretch', gap: 6 });

// The platform's own list opens from anywhere on the chip. With smaller text a phone would zoom in.
globalStyle(`${chip} select`, {
  position: 'absolute',
  inset: 0,
  width: '100%',
  background: vars.surface,
  opacity: 0,
  cursor: 'pointer',
  '@media': { '(pointer:coarse)': { fontSize: 16 } },
});
