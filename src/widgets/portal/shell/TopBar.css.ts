import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, NARROW } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';
import { notPrinted, PHONE } from './mixins';

export const topBar = style({
  ...flexRow,
  ...notPrinted,
  flexWrap: 'wrap',
  position: 'sticky',
  top: 0,
  zIndex: 2,
  minHeight: 60,
  padding: '8px 24px',
  borderBottom: `1px solid ${vars.border}`,
  background: vars.surface,
  '@container': { [PHONE]: { position: 'static', padding: '8px 12px' } },
});

export const phoneMenu = style({
  display: 'none',
  '@container': { [PHONE]: { display: 'flex', marginRight: 'auto' } },
});
globalStyle(`${phoneMenu}>button`, { minWidth: 36, minHeight: 36 });

export const searchTools = style({
  ...flexRow,
  flex: '1 1 480px',
  flexWrap: 'wrap',
  columnGap: 12,
  minWidth: 0,
  '@container': { [PHONE]: { order: 1, flexBasis: '100%' } },
});

export const searchBox = style({
  flex: '1 1 220px',
  maxWidth: 520,
  '@container': { [PHONE]: { maxWidth: 'none' }, [NARROW]: { flexBasis: '100%' } },
});

export const userTools = style({
  ...flexRow,
  justifyContent: 'end',
  minWidth: 0,
  marginLeft: 'auto',
  '@container': { [PHONE]: { display: 'contents' } },
});

export const cartSlot = style({ display: 'flex', flex: 'none' });

// On a phone the icon and the count are enough.
globalStyle(`${cartSlot}>a,${cartSlot}>div>button`, {
  '@container': { [NARROW]: { gap: 0, padding: '0 10px', fontSize: 0 } },
});
globalStyle(`:is(${cartSlot}>a,${cartSlot}>div>button)>span`, {
  '@container': { [NARROW]: { marginLeft: 6 } },
});

export const branch = style({
  width: 230,
  // Its own line on a phone: an order must not go to a branch whose name was cut off.
  '@container': { [NARROW]: { order: 2, width: '100%' } },
});

export const avatar = style({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '2.5em',
  height: '2.5em',
  borderRadius: '50%',
  background: vars.accent,
  color: vars.onAccent,
  fontSize: '.9em',
  fontWeight: 600,
  objectFit: 'cover',
});

export const profileButton = style({ padding: '0 2px' });

export const identity = style({
  ...flexRow,
  gap: 12,
  padding: 16,
  borderBottom: `1px solid ${vars.border}`,
  overflowWrap: 'anywhere',
});
globalStyle(`${identity} ${avatar}`, { fontSize: 18 });
