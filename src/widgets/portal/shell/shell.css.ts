import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';
import { notPrinted, PHONE } from './mixins';

export const portal = style({
  containerType: 'inline-size',
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  background: vars.subtle,
  '@media': { print: { background: 'none' } },
});

export const standalone = style({ minHeight: '100dvh' });

/** `isolation` keeps the top bar from rising over the host's own. */
export const embedded = style({ minHeight: 560, isolation: 'isolate' });

export const layout = style({ position: 'relative', display: 'flex' });

export const skipLink = style({
  position: 'absolute',
  top: 8,
  left: 8,
  zIndex: 3,
  padding: '10px 14px',
  borderRadius: vars.radius,
  background: vars.surface,
  fontWeight: 600,
  selectors: { '&:not(:focus)': { clipPath: 'inset(50%)' } },
});

export const side = style({
  ...notPrinted,
  position: 'sticky',
  top: 0,
  display: 'flex',
  flex: 'none',
  flexDirection: 'column',
  width: 216,
  maxHeight: '100dvh',
  overflowY: 'auto',
  borderRight: `1px solid ${vars.border}`,
  background: vars.surface,
  '@container': { [PHONE]: { display: 'none' } },
});

export const home = style({
  ...flexRow,
  flex: 'none',
  minHeight: 60,
  padding: '0 16px',
  textDecoration: 'none',
  outlineOffset: -4,
});

export const brandMark = style({
  ...flexRow,
  minHeight: 36,
  color: vars.text,
  fontSize: '1.07em',
  fontWeight: 700,
  lineHeight: 1.15,
  overflowWrap: 'anywhere',
});

export const emblem = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: 28,
  height: 28,
  borderRadius: vars.radius,
  background: vars.accent,
  color: vars.onAccent,
});

export const logo = style({ maxWidth: 180, height: 36, objectFit: 'contain' });

export const menu = style({
  display: 'flex',
  flex: 1,
  flexDirection: 'column',
  justifyContent: 'space-between',
});

export const menuGroup = style({
  display: 'grid',
  gap: 2,
  padding: 8,
  listStyle: 'none',
  selectors: { '&:empty': { display: 'none' } },
});
globalStyle(`${menuGroup}+${menuGroup}`, { borderTop: `1px solid ${vars.border}` });

export const menuLink = style({
  ...flexRow,
  gap: 10,
  width: '100%',
  minHeight: 36,
  padding: '0 10px',
  borderRadius: vars.radius,
  color: vars.text,
  textDecoration: 'none',
  selectors: {
    '&:hover': { background: tint(vars.text, 6) },
    '&[aria-current]': { background: tint(vars.accent, 10), color: vars.accent, fontWeight: 600 },
  },
});
globalStyle(`${menuLink}:not([aria-current]) svg`, { color: vars.muted });

export const column = style({ display: 'flex', flex: 1, flexDirection: 'column', minWidth: 0 });

export const content = style({
  containerType: 'inline-size',
  display: 'grid',
  flex: 1,
  gap: 16,
  alignContent: 'start',
  gridTemplateColumns: 'minmax(0,1fr)',
  width: '100%',
  maxWidth: 1600,
  margin: '0 auto',
  padding: '20px 24px 32px',
  outline: 0,
  '@container': { [PHONE]: { padding: '16px 12px 24px' } },
});

// A bar that sticks must not cover what the keyboard has reached.
globalStyle(`${content} *`, { scrollMarginBlock: 72 });
