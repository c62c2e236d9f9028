import { globalStyle, style, type GlobalStyleRule } from '@vanilla-extract/css';
import { badges, clamped, opener } from '../product/ProductLabel.css';
import { cutShort, scaled } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const box = style({
  position: 'relative',
  display: 'flex',
  flex: '1 1 280px',
  alignItems: 'center',
});

globalStyle(`${box} input`, { minHeight: scaled(42), paddingLeft: 36 });
globalStyle(`${box}>:first-child`, { position: 'absolute', left: 12, color: vars.muted });

export const ahead = style({
  position: 'absolute',
  right: 36,
  maxWidth: '40%',
  overflow: 'hidden',
  whiteSpace: 'nowrap',
});

export const caption = style({ padding: '6px 16px' });

export const keysHint = style({
  '@media': { '(pointer:coarse),(max-width:560px)': { display: 'none' } },
});

/** Below this width a table's rows are cards, which have room for everything. */
function inRows(rule: GlobalStyleRule, width = 561): GlobalStyleRule {
  return { '@container': { [`(min-width:${width}px)`]: rule } };
}

export const dense = style({});
export const oneLine = style({});
export const labName = style({});

const LAB_WIDTH = '12cqw';

// Use child selectors, as a product's dialog is inside its cell and has tables of its own.
const cell = `${dense}>div>table>*>tr>:is(th,td)`;
globalStyle(
  cell,
  inRows({ padding: '1px 12px 1px 0', lineHeight: 1.3, verticalAlign: 'baseline' }),
);
globalStyle(`${cell}:first-child`, inRows({ width: '100%', maxWidth: 0, paddingLeft: 16 }));
globalStyle(`${dense}>div>table>tbody>tr>*+*,${oneLine}`, inRows({ fontSize: '.93em' }));
globalStyle(`${dense} ${labName}`, inRows({ ...cutShort, width: LAB_WIDTH }));

// The drug takes only the room that is left, and badges that do not fit beside the name go under it.
globalStyle(
  oneLine,
  inRows({ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 8 }),
);
globalStyle(
  `${oneLine}>${clamped}`,
  inRows({ display: 'block', flex: 1, containerType: 'inline-size' }),
);
globalStyle(`${oneLine}>${clamped}>*`, {
  ...cutShort,
  '@container': { '(max-width:64px)': { display: 'none' } },
});
// There they may run on under the laboratory.
globalStyle(
  `${oneLine}>${badges}`,
  inRows({ flex: 'none', maxWidth: `calc(100% + ${LAB_WIDTH})`, margin: '1px 0' }),
);

// Only the brand is ever cut short. In a narrower table too little of it would be left, so it wraps.
const name = `${oneLine}>${opener}`;
globalStyle(name, { fontWeight: 500 });
globalStyle(
  name,
  inRows({ display: 'flex', alignItems: 'center', gap: '.3em', maxWidth: '100%' }, 720),
);
globalStyle(`${name}>:has(+*)`, inRows(cutShort, 720));
globalStyle(`${name}>*+*`, inRows({ flex: 'none' }, 720));
