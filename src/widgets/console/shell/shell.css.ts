import { globalStyle, style } from '@vanilla-extract/css';
import { cutShort, flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

/** Too narrow for the side menu. */
const PHONE = '(max-width:899px)';

export const frame = style({
  containerType: 'inline-size',
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  minHeight: 560,
  background: vars.subtle,
  isolation: 'isolate',
});

export const standalone = style({ minHeight: '100dvh' });

export const layout = style({
  position: 'relative',
  display: 'grid',
  gridTemplate: '"bar bar" auto "menu main" 1fr / 200px minmax(0,1fr)',
  '@container': { [PHONE]: { gridTemplate: '"bar" auto "menu" auto "main" 1fr / minmax(0,1fr)' } },
});

export const bar = style({
  ...flexRow,
  gridArea: 'bar',
  flexWrap: 'wrap',
  gap: '8px 12px',
  padding: '8px 16px',
  borderBottom: `1px solid ${vars.border}`,
  background: vars.surface,
});

export const company = style({
  ...cutShort,
  width: 196,
  fontWeight: 700,
  '@container': { [PHONE]: { flex: 1, width: 0 } },
});

export const searchBox = style({
  flex: 1,
  maxWidth: 560,
  marginRight: 'auto',
  '@container': { [PHONE]: { order: 1, flexBasis: '100%', maxWidth: 'none' } },
});

export const menuToggle = style({
  display: 'none',
  '@container': { [PHONE]: { display: 'block' } },
});

export const ownName = style({ '@container': { [PHONE]: { display: 'none' } } });

export const menu = style({
  gridArea: 'menu',
  padding: 8,
  borderRight: `1px solid ${vars.border}`,
  background: vars.surface,
  '@container': {
    [PHONE]: { borderRight: 0, selectors: { '&[data-open=false]': { display: 'none' } } },
  },
});
globalStyle(`${menu} ul`, { position: 'sticky', top: 8, display: 'grid', gap: 2 });

export const menuLink = style({
  ...flexRow,
  gap: 10,
  minHeight: 36,
  padding: '0 10px',
  borderRadius: vars.radius,
  color: vars.text,
  textDecoration: 'none',
  ':hover': { background: tint(vars.text, 6) },
  selectors: {
    '&[aria-current]': { background: tint(vars.accent, 10), color: vars.accent, fontWeight: 600 },
  },
});

export const skipLink = style({
  position: 'absolute',
  zIndex: 1,
  inset: '8px auto auto 8px',
  padding: 10,
  background: vars.surface,
  selectors: { '&:not(:focus)': { clipPath: 'inset(50%)' } },
});

export const main = style({
  containerType: 'inline-size',
  gridArea: 'main',
  display: 'grid',
  gap: 16,
  alignContent: 'start',
  gridTemplateColumns: 'minmax(0,1fr)',
  maxWidth: 1500,
  padding: '20px 24px 32px',
  outline: 0,
  '@container': { [PHONE]: { padding: '16px 12px 24px' } },
});

export const centered = style({
  display: 'grid',
  placeContent: 'center',
  gridTemplateColumns: 'minmax(0,400px)',
  padding: '32px 12px 48px',
});

export const card = style({ gap: 16, padding: '28px 24px', overflowWrap: 'anywhere' });

export const qrCode = style({ justifySelf: 'center', width: 200, height: 200, background: '#fff' });
