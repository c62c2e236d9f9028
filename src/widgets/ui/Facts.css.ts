import { globalStyle, styleVariants } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const layouts = styleVariants({
  columns: { display: 'grid', gridTemplateColumns: 'auto minmax(0,1fr)', gap: '10px 20px' },
  ruled: {},
});

globalStyle(`:is(${layouts.columns},${layouts.ruled}) dt`, { flex: 'none', color: vars.muted });
globalStyle(`${layouts.columns}>div`, { display: 'contents' });
globalStyle(`${layouts.ruled}>div`, {
  display: 'flex',
  justifyContent: 'space-between',
  gap: 16,
  padding: '5px 0',
  borderTop: `1px solid ${vars.border}`,
});
globalStyle(`${layouts.ruled} dd`, { textAlign: 'right', overflowWrap: 'anywhere' });
