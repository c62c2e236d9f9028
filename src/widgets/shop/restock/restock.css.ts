import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { cutShort, flexRow, panelRadius } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

/** Too narrow for the name and the reason side by side. */
function stacked(rule: GlobalStyleRule): Pick<GlobalStyleRule, '@container'> {
  return { '@container': { '(max-width:900px)': rule } };
}

export const list = style({});
// The bar that sticks must not cover what the keyboard has reached.
globalStyle(`${list} td :is(input,button)`, { scrollMarginBottom: 130 });
globalStyle(`${list} table thead`, stacked({ display: 'none' }));
globalStyle(`${list} table tbody tr`, {
  ...stacked({
    display: 'grid',
    gridTemplateColumns: 'minmax(0,1fr) auto',
    gap: '0 12px',
    padding: '6px 8px 6px 16px',
  }),
});
globalStyle(`${list} table tbody td`, { paddingBlock: 3, ...stacked({ padding: 0 }) });
globalStyle(`${list} table td:nth-child(2)`, {
  width: '36%',
  fontSize: '.87em',
  ...stacked({ gridColumn: '1/3', width: 'auto' }),
});
globalStyle(`${list} table td:nth-child(3)`, stacked({ display: 'none' }));
globalStyle(`${list} table td:nth-child(4)`, {
  ...stacked({ gridArea: '1/2', alignSelf: 'center', width: 'auto' }),
});

/** A name with its flags after it, and not under it. */
export const inline = style({
  display: 'flex',
  flexWrap: 'wrap',
  alignItems: 'center',
  columnGap: 4,
});

globalStyle(`${inline}>:empty`, { display: 'none' });

export const bar = style({
  position: 'sticky',
  bottom: 0,
  display: 'grid',
  gridTemplateColumns: 'minmax(0,1fr)',
  gap: 4,
  padding: '8px 16px',
  borderTop: `1px solid ${vars.border}`,
  borderRadius: `0 0 ${panelRadius} ${panelRadius}`,
  background: vars.surface,
  ':empty': { display: 'none' },
});

/** Words, and the buttons that stay beside them. */
export const barLine = style(flexRow);
globalStyle(`${barLine}>:first-child`, { flex: 1, minWidth: 0 });
export const shortened = style(cutShort);

export const textButton = style({
  flex: 'none',
  minHeight: 24,
  color: vars.accent,
  fontWeight: 600,
  ':hover': { textDecoration: 'underline' },
});
