import { globalStyle, style } from '@vanilla-extract/css';
import { vars } from './tokens.css';

export const prose = style({
  display: 'flow-root',
  padding: '8px 24px',
  fontSize: '1.07em',
  lineHeight: 1.6,
  overflowWrap: 'anywhere',
});
globalStyle(`${prose} :is(p,ul,ol,blockquote,table)`, { margin: '1em 0' });
globalStyle(`${prose} :is(h2,h3)`, { margin: '1.3em 0 -.5em' });
globalStyle(`${prose} :is(ul,ol)`, { paddingLeft: 24 });
globalStyle(`${prose} img`, { maxWidth: '100%', borderRadius: vars.radius });
globalStyle(`${prose} blockquote`, { paddingLeft: 16, borderLeft: `3px solid ${vars.border}` });
globalStyle(`${prose} table`, { borderCollapse: 'collapse' });
globalStyle(`${prose} :is(th,td)`, { padding: '4px 10px', border: `1px solid ${vars.border}` });

globalStyle(`${prose} pre`, { whiteSpace: 'pre-wrap' });

export const wideTable = style({ overflowX: 'auto', overflowWrap: 'normal' });
