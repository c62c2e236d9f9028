import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from '../../ui/tokens.css';

export const box = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 280px',
  alignItems: 'center',
});

globalStyle(`${box} input`, { minHeight: 42, paddingLeft: 36 });
globalStyle(`${box}>:first-child`, { position: 'absolute', left: 12, color: vars.muted });

export const ahead = style({
  position: 'absolute',
  right: 36,
  maxWidth: '40%',
  overflow: 'hidden',
  whiteSpace: 'nowrap',
});

export const caption = style({ padding: '0 16px 10px' });

export const keysHint = style({
  '@media': { '(pointer:coarse),(max-width:560px)': { display: 'none' } },
});
