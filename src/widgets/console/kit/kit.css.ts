import { globalStyle, style } from '@vanilla-extract/css';
import { NARROW, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const page = style({ display: 'grid', gap: 16, gridTemplateColumns: 'minmax(0,1fr)' });

export const heading = style({ overflowWrap: 'anywhere' });

export const lead = style({ marginTop: 2, color: vars.muted });

export const recordLink = style({
  display: 'inline-block',
  minWidth: 24,
  padding: '2px 0',
  fontWeight: 600,
  textDecoration: 'none',
  ':hover': { textDecoration: 'underline' },
});

/** A box that a table fills to its edges. */
export const box = style({ overflow: 'clip' });
globalStyle(`${box}>:first-child>table thead tr`, { borderTop: 0 });

export const sideBySide = style({
  display: 'grid',
  gap: 16,
  alignItems: 'start',
  gridTemplateColumns: 'repeat(auto-fit,minmax(min(100%,420px),1fr))',
});

/** Fields share a line where they fit, and a `whole` one has a line to itself. */
export const fieldGrid = style({
  display: 'grid',
  gap: 12,
  gridTemplateColumns: 'repeat(auto-fill,minmax(min(100%,190px),1fr))',
});
export const whole = style({ gridColumn: '1/-1' });

/** A product's name, with a narrow box for its units at the end of the line. */
export const unitsRow = style({
  gridColumn: '1/-1',
  selectors: {
    '&&': { gridTemplateColumns: 'minmax(0,1fr) 84px', alignItems: 'center', columnGap: 12 },
  },
});
globalStyle(`${unitsRow}>label`, { fontWeight: 400, fontSize: '1em' });
globalStyle(`${unitsRow}>p`, { gridColumn: '1/-1' });

export const unitsBox = style({
  selectors: { '&&': { width: 76, minHeight: 32, textAlign: 'right' } },
});

export const longText = style({ resize: 'vertical' });

export const dropZone = style({
  position: 'relative',
  display: 'grid',
  gap: 4,
  justifyItems: 'center',
  padding: '20px 16px',
  border: `1px dashed ${vars.outline}`,
  borderRadius: vars.radius,
  textAlign: 'center',
  overflowWrap: 'anywhere',
  selectors: {
    '&:hover,&[data-over=true]': { background: tint(vars.accent, 6) },
    '&:focus-within': { outline: `2px solid ${vars.accent}` },
  },
});
// The browser's own input covers the zone, and so takes both a click and a dropped file.
globalStyle(`${dropZone}>input`, {
  position: 'absolute',
  inset: 0,
  width: '100%',
  height: '100%',
  opacity: 0,
  cursor: 'pointer',
});

export const plainList = style({ padding: 0, listStyle: 'none' });

export const listItem = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: '4px 16px',
  padding: '10px 16px',
  borderTop: `1px solid ${vars.border}`,
  overflowWrap: 'anywhere',
});

export const rowActions = style({
  display: 'flex',
  justifyContent: 'end',
  gap: 4,
  '@container': { [NARROW]: { flexWrap: 'wrap' } },
});

globalStyle(`${listItem}>div:first-child`, { flex: '1 1 200px' });

export const narrowForm = style({ maxWidth: 440 });

export const oneLine = style({ whiteSpace: 'nowrap' });
export const breakable = style({ overflowWrap: 'anywhere', whiteSpace: 'pre-line' });
export const fullWidth = style({ width: '100%' });

/** With `strip`: a page's figures, and its last button at the far end. */
export const totalsBar = style({
  selectors: { '&&': { justifyContent: 'space-between', margin: 0 } },
});

export const toolbar = style({
  selectors: { '&:empty': { display: 'none' }, '&&': { justifyContent: 'start' } },
});
globalStyle(`${toolbar}>button:first-of-type`, { marginLeft: 'auto' });
