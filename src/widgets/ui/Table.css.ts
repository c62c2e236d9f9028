import { globalStyle, style, styleVariants, type GlobalStyleRule } from '@vanilla-extract/css';
import { NARROW, scaled, tint } from './mixins';
import { vars } from './tokens.css';

function asCards(rule: GlobalStyleRule): Pick<GlobalStyleRule, '@container'> {
  return { '@container': { [NARROW]: rule } };
}

export const frame = style({
  position: 'relative',
  containerType: 'inline-size',
  overflowX: 'auto',
  selectors: { '&[aria-busy=true]': { opacity: 0.6, transition: 'opacity .2s .3s' } },
});

export const table = style({ width: '100%', borderCollapse: 'collapse' });

globalStyle(`${table} :is(th,td)`, {
  padding: `${scaled(8)} 16px`,
  textAlign: 'left',
  ...asCards({ padding: 0 }),
});
globalStyle(`${table} :is(th,td)+*`, { paddingLeft: 0 });
globalStyle(`${table} thead`, {
  background: vars.subtle,
  color: vars.muted,
  fontSize: '.87em',
  whiteSpace: 'nowrap',
});
globalStyle(`${table} tr`, {
  borderTop: `1px solid ${vars.border}`,
  ...asCards({
    display: 'flex',
    flexWrap: 'wrap',
    alignItems: 'center',
    gap: '4px 14px',
    padding: `${scaled(10)} 16px`,
  }),
});
globalStyle(`${table} tbody tr:focus-within`, { background: tint(vars.accent, 5) });

// A card names its own cells, so of the heading only the sort buttons stay.
globalStyle(`${table} :is(th:not(:has(button)),thead:not(:has(button)))`, {
  ...asCards({ display: 'none' }),
});
globalStyle(`${table} td[data-label]::before`, {
  ...asCards({ content: 'attr(data-label)', display: 'block', color: vars.muted, fontSize: 11.5 }),
});

export const kinds = styleVariants({
  title: { overflowWrap: 'anywhere' },
  detail: { color: vars.muted },
  text: {},
  amount: { whiteSpace: 'nowrap' },
  action: { whiteSpace: 'nowrap' },
});

globalStyle(`${table} td:is(${kinds.title},${kinds.detail})`, asCards({ width: '100%' }));
globalStyle(`${table} :is(${kinds.amount},${kinds.action})`, {
  textAlign: 'right',
  ...asCards({ textAlign: 'left' }),
});
globalStyle(`${table} ${kinds.action}`, {
  width: 1,
  ...asCards({ width: 'auto', marginLeft: 'auto' }),
});

export const sortButton = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: 4,
  minHeight: 24,
  selectors: { '[aria-sort] &': { color: vars.text } },
});
