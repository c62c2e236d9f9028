import { style } from '@vanilla-extract/css';
import { panelRadius } from '../../ui/mixins';
import { vars } from '../../ui/tokens.css';

export const quantityBox = style({
  selectors: { '&&': { width: '5em', minHeight: 32, fontWeight: 600, textAlign: 'center' } },
});

/** The total and the decision stay in reach under a long order. */
export const decisionBar = style({
  position: 'sticky',
  bottom: 0,
  background: vars.surface,
  borderTop: `1px solid ${vars.border}`,
  borderRadius: `0 0 ${panelRadius} ${panelRadius}`,
});

export const totalFigure = style({ fontSize: '1.25em', fontWeight: 600 });
