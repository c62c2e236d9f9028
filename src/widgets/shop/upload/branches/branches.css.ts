import { globalStyle, style } from '@vanilla-extract/css';
import { tint } from '../../../ui/mixins';
import { vars } from '../../../ui/tokens.css';

export const overview = style({ borderBottom: `1px solid ${vars.border}` });
globalStyle(`${overview} tr:has([aria-current=true])`, { background: tint(vars.accent, 7) });

export const unplacedList = style({
  display: 'grid',
  gap: 8,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  overflowWrap: 'anywhere',
});

export const unplacedText = style({ flex: '1 1 260px', minWidth: 0 });

export const branchChoice = style({ width: 200 });
