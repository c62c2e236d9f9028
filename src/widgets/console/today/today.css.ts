import { globalStyle, style } from '@vanilla-extract/css';
import { panel } from '../../ui/base.css';
import { vars } from '../../ui/tokens.css';

export const tiles = style({
  display: 'grid',
  gap: 12,
  gridTemplateColumns: 'repeat(auto-fit,minmax(140px,1fr))',
});

export const tile = style([
  panel,
  {
    padding: '12px 14px',
    color: vars.muted,
    textDecoration: 'none',
    ':hover': { borderColor: vars.accent },
  },
]);
globalStyle(`${tile} strong`, { display: 'block', fontSize: '1.7em', lineHeight: 1.2 });
globalStyle(`${tile}[data-waiting=true]`, { color: vars.text });
globalStyle(`${tile}[data-waiting=true] strong`, { color: vars.accent });
