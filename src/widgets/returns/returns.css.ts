import { style } from '@vanilla-extract/css';
import { NARROW } from '../ui/mixins';
import { vars } from '../ui/tokens.css';

export const about = style({ padding: '12px 16px 0', color: vars.muted });
export const refused = style({ color: vars.danger, fontSize: '.87em' });
export const pair = style({ display: 'grid', gridTemplateColumns: '1fr 1fr', gap: 12 });
export const buttons = style({ display: 'inline-flex', gap: 4, verticalAlign: 'middle' });
export const scrolling = style({ maxHeight: 'max(160px,100dvh - 420px)', overflowY: 'auto' });
export const grow = style({ flex: 1 });

export const withSummary = style({
  '@container': {
    '(min-width:900px)': {
      display: 'grid',
      gridTemplateColumns: 'minmax(0,1fr) 300px',
      alignItems: 'start',
    },
  },
});

/** In a phone's top bar the button keeps only its icon and its name. */
export const caption = style({
  '@container': {
    [NARROW]: { position: 'absolute', width: 1, overflow: 'hidden', clipPath: 'inset(50%)' },
  },
});
