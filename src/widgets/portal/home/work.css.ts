import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

/** However many cards there are, they fill each line. */
const cards = style({ display: 'flex', flexWrap: 'wrap', gap: 12 });
export const dayCards = style([cards, {}]);
export const watchCards = style([cards, {}]);

export const card = style({
  display: 'flex',
  flexDirection: 'column',
  minWidth: 0,
  overflow: 'clip',
  selectors: {
    [`${dayCards}>&`]: { flex: '1 1 300px', height: '13.9em' },
    [`${watchCards}>&`]: { flex: '1 1 230px', height: '5.8em' },
  },
});

export const cardHeading = style({
  ...flexRow,
  justifyContent: 'space-between',
  padding: '10px 16px 0',
  whiteSpace: 'nowrap',
});
globalStyle(`${cardHeading} h2`, { color: vars.muted, fontSize: '1em', lineHeight: '24px' });
globalStyle(`${cardHeading} a`, { fontWeight: 600, lineHeight: '24px', textDecoration: 'none' });
globalStyle(`${cardHeading} a:hover`, { textDecoration: 'underline' });

export const headline = style({
  ...flexRow,
  flex: 'none',
  height: '2.4em',
  padding: '0 16px 6px',
  fontSize: '1.25em',
  fontWeight: 600,
  lineHeight: 1.1,
});

/** Three are in view, and the rest scroll. */
export const cardRows = style({ padding: 0, overflowY: 'auto', listStyle: 'none' });

export const cardRow = style({
  ...flexRow,
  justifyContent: 'space-between',
  height: '2.7em',
  padding: '0 16px',
  borderTop: `1px solid ${vars.border}`,
  color: vars.text,
  textDecoration: 'none',
  whiteSpace: 'nowrap',
  outlineOffset: -2,
  ':hover': { background: tint(vars.accent, 5) },
});
globalStyle(`${cardRow}>:first-child`, { overflow: 'hidden', textOverflow: 'ellipsis' });

export const waiting = style({
  ...flexRow,
  minHeight: 40,
  padding: '0 16px',
  color: vars.muted,
  lineHeight: 1.15,
});
