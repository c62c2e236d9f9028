import { globalStyle, style } from '@vanilla-extract/css';
import { NARROW, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const sources = style({ margin: '0 -16px' });

export const dropZone = style({
  position: 'relative',
  display: 'grid',
  placeContent: 'center',
  justifyItems: 'center',
  gap: 4,
  minHeight: 150,
  padding: 16,
  border: `1px dashed ${vars.outline}`,
  borderRadius: vars.radius,
  background: vars.subtle,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  cursor: 'pointer',
  selectors: {
    '&:hover,&[data-over=true]': { borderColor: vars.accent, background: tint(vars.accent, 6) },
    '&:has(:focus-visible)': { outline: `2px solid ${vars.accent}` },
  },
});

export const pasted = style({ height: 150, resize: 'vertical', whiteSpace: 'pre' });

export const progress = style({ width: '100%' });

export const readings = style({
  display: 'grid',
  gap: 8,
  minWidth: 0,
  margin: 0,
  padding: 0,
  border: 0,
});
globalStyle(`${readings} legend`, { marginBottom: 8, padding: 0 });

export const reading = style({
  display: 'grid',
  gridTemplateColumns: 'auto minmax(0,1fr)',
  alignItems: 'start',
  gap: 10,
  padding: 10,
  border: `1px solid ${vars.border}`,
  borderRadius: vars.radius,
  cursor: 'pointer',
  selectors: { '&:has(:checked)': { borderColor: vars.accent, background: tint(vars.accent, 6) } },
});
globalStyle(`${reading} input`, { marginTop: 4 });

export const sampleLine = style({ display: 'flex', justifyContent: 'space-between', gap: 12 });
// The number that tells two readings apart is often a line's last, so the line wraps.
globalStyle(`${sampleLine}>:first-child`, { overflowWrap: 'anywhere' });
globalStyle(`${sampleLine}>strong`, { whiteSpace: 'nowrap' });

const MEDIUM = '(min-width:640px)';
const WIDE = '(min-width:980px)';

export const review = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  '@container': { [MEDIUM]: { gridTemplateColumns: 'minmax(0,1fr) 300px' } },
});

export const heading = style({ overflowWrap: 'anywhere', ':focus-visible': { outline: 0 } });

/** Before the lines, or beside them: a long file must not hide its total and its button. */
export const totals = style({
  alignContent: 'start',
  '@container': {
    [WIDE]: { gridColumn: 2, gridRow: '1/span 2', borderLeft: `1px solid ${vars.border}` },
  },
});

export const lines = style({ gridColumn: '1/-1', '@container': { [WIDE]: { gridColumn: 1 } } });

export const pinned = style({ '@container': { [WIDE]: { position: 'sticky', top: 76 } } });

export const chip = style({
  minHeight: 30,
  padding: '0 10px',
  border: `1px solid ${vars.border}`,
  borderRadius: 15,
  selectors: {
    '&[aria-pressed=true]': { borderColor: vars.accent, background: tint(vars.accent, 7) },
  },
});

/** A long note must not squeeze the product's name. In a card it has a line of its own. */
export const statusCell = style({
  display: 'grid',
  justifyItems: 'start',
  gap: 2,
  minWidth: 110,
  maxWidth: 190,
  '@container': { [NARROW]: { maxWidth: 'none' } },
});

export const asWritten = style({ overflowWrap: 'anywhere' });

export const notices = style({
  display: 'grid',
  gap: 8,
  padding: '8px 16px 0',
  gridTemplateColumns: 'minmax(0,1fr)',
  ':empty': { display: 'none' },
});

export const skippedSummary = style({ minHeight: 24, cursor: 'pointer' });

export const shortList = style({
  display: 'grid',
  gap: 4,
  maxHeight: 200,
  marginTop: 6,
  padding: 0,
  overflowY: 'auto',
  overflowWrap: 'anywhere',
  color: vars.text,
  listStyle: 'none',
});
