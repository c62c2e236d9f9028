import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const page = style({
  '@container': {
    '(min-width:860px)': { display: 'grid', gridTemplateColumns: 'minmax(0,1fr) 320px' },
  },
});

export const lines = style({ borderTop: `1px solid ${vars.border}` });
globalStyle(`${lines} tbody tr:first-child`, {
  '@container': { '(max-width:560px)': { borderTop: 0 } },
});
// Four tabs fit on one line of a side panel.
globalStyle(`[role=tablist]:has(+${lines})>*`, {
  '@container': { '(max-width:560px)': { marginRight: -6, fontSize: '.87em', fontWeight: 500 } },
});
globalStyle(`${lines} thead tr`, { borderTop: 0 });

/** In a panel or a dropdown the lines scroll, so that the total and the button stay in view. */
export const scrolling = style({ maxHeight: 'max(180px,100dvh - 530px)', overflowY: 'auto' });

export const checkout = style({
  alignContent: 'start',
  borderTop: `1px solid ${vars.border}`,
  selectors: {
    [`${page}>&`]: { '@container': { '(min-width:860px)': { border: 0, paddingTop: 16 } } },
  },
});

export const total = style({ fontSize: '1.2em', fontWeight: 600 });
export const grow = style({ flex: 1 });
