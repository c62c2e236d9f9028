import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, NARROW, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const total = style({ fontSize: '1.5em', lineHeight: 1.2 });

export const bar = style({
  display: 'block',
  width: '100%',
  height: 6,
  border: 0,
  borderRadius: 3,
  overflow: 'hidden',
  appearance: 'none',
  background: vars.border,
  selectors: {
    '&::-webkit-progress-bar': { background: vars.border },
    '&::-webkit-progress-value': { background: vars.accent },
    '&::-moz-progress-bar': { background: vars.accent },
  },
});

/** Tall enough for what a scan says, so that the rows below do not move between taps. */
export const lastScan = style({
  ...flexRow,
  justifyContent: 'space-between',
  minHeight: 36,
  overflowWrap: 'anywhere',
  '@container': { [NARROW]: { minHeight: 64 } },
});

/** On a phone the icon is enough, and the product's name needs the room. */
export const undoButton = style({
  '@container': { [NARROW]: { minWidth: 40, minHeight: 40, gap: 0, fontSize: 0 } },
});

export const toolbar = style({ ...flexRow, flexWrap: 'wrap', justifyContent: 'space-between' });
export const finder = style({
  flex: '0 1 330px',
  padding: '6px 16px',
  '@container': { [NARROW]: { flexGrow: 1, paddingTop: 0 } },
});

export const list = style({ padding: 0, listStyle: 'none' });

export const line = style({
  ...flexRow,
  gap: 12,
  minHeight: 38,
  paddingRight: 16,
  borderTop: `1px solid ${vars.border}`,
  selectors: { '&[aria-current]': { background: tint(vars.accent, 5) } },
  '@container': { [NARROW]: { minHeight: 44, paddingRight: 12 } },
});

/** The whole height of the row takes the tap. */
export const tickArea = style({
  display: 'grid',
  placeItems: 'center end',
  alignSelf: 'stretch',
  flex: 'none',
  width: 34,
  selectors: { 'label&': { cursor: 'pointer' } },
});
globalStyle(`${tickArea} input`, { width: 18, height: 18 });

export const named = style({
  ...flexRow,
  flex: 1,
  flexWrap: 'wrap',
  gap: '0 8px',
  minWidth: 0,
  padding: '4px 0',
});

export const name = style({
  minHeight: 24,
  textAlign: 'left',
  overflowWrap: 'anywhere',
  selectors: { '&:hover': { textDecoration: 'underline' } },
});

export const lotNote = style({
  whiteSpace: 'nowrap',
  '@container': { [NARROW]: { display: 'none' } },
});

export const fraction = style({ minWidth: 48, textAlign: 'right', whiteSpace: 'nowrap' });

export const manualFields = style({
  display: 'grid',
  gap: 8,
  gridTemplateColumns: 'repeat(3,minmax(0,1fr))',
});

/** A row of a dialog's list. */
export const item = style({
  ...flexRow,
  flexWrap: 'wrap',
  justifyContent: 'space-between',
  padding: '6px 0',
  borderTop: `1px solid ${vars.border}`,
  overflowWrap: 'anywhere',
});
export const itemText = style({ flex: '1 1 160px', minWidth: 0 });
export const lotField = style({ flexBasis: '100%', paddingLeft: 28 });
export const groupTitle = style({ paddingBottom: 4 });
export const creditLine = style({ marginRight: 'auto' });
