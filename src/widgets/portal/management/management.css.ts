import { globalStyle, style } from '@vanilla-extract/css';
import { flexRow, tint } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const sections = style({ marginLeft: -12, marginRight: -12 });

export const note = style({
  color: vars.muted,
  selectors: { 'div>&': { flex: '6 1 200px', alignSelf: 'center' } },
});

export const besideChart = style({
  '@container': {
    '(min-width:1000px)': {
      display: 'grid',
      gridTemplateColumns: 'minmax(0,2fr) minmax(0,3fr)',
      alignItems: 'start',
    },
  },
});

export const track = style({
  height: 10,
  overflow: 'hidden',
  borderRadius: 5,
  background: tint(vars.text, 10),
});
export const filled = style({ display: 'block', height: '100%', background: vars.accent });
export const overfilled = style([filled, { background: vars.danger }]);

export const shareBar = style({ ...flexRow, justifyContent: 'end' });
globalStyle(`${shareBar} ${track}`, { width: 110 });
globalStyle(`${shareBar}>span`, { minWidth: 44 });

export const disclosure = style({ border: `1px solid ${vars.border}`, borderRadius: vars.radius });
globalStyle(`${disclosure} summary`, { padding: '10px 16px', cursor: 'pointer' });
