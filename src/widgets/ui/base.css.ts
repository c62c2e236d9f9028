import { globalStyle, keyframes, style, styleVariants } from '@vanilla-extract/css';
import { flexRow, panelRadius, scaled } from './mixins';
import { vars } from './tokens.css';

globalStyle(':host', { display: 'block' });
globalStyle(':host([hidden]),[hidden]', { display: 'none!important' });

/** The host page's rules cannot reach this element, and `all` stops what it would inherit. */
export const root = style({
  all: 'initial',
  display: 'block',
  visibility: 'inherit',
  direction: 'ltr',
  colorScheme: 'var(--botica-color-scheme,light)',
  color: vars.text,
  accentColor: vars.accent,
  font: `${vars.fontSize}/1.45 var(--botica-font,system-ui,sans-serif)`,
  fontVariantNumeric: 'tabular-nums',
});

globalStyle('*', { boxSizing: 'border-box' });
globalStyle('h1,h2,h3,p,dl,dd,ul', { margin: 0 });
globalStyle('h1', { fontSize: '1.5em', lineHeight: 1.25 });
globalStyle('h2', { fontSize: '1.15em' });
globalStyle('h3', { fontSize: '1em' });
globalStyle('h1,h2,h3,strong,th', { fontWeight: 600 });
globalStyle('button,input,select,textarea', { font: 'inherit', color: 'inherit', margin: 0 });
globalStyle('button', { padding: 0, border: 0, background: 'none', cursor: 'pointer' });
globalStyle(':disabled,[aria-disabled]', { opacity: 0.5, cursor: 'not-allowed' });
globalStyle('a', { color: vars.accent });
globalStyle('svg', { flex: 'none' });
globalStyle('::placeholder', { color: vars.muted });
globalStyle(':focus-visible', { outline: `2px solid ${vars.accent}`, outlineOffset: 1 });
// A box that only holds the focus for a while is not a control.
globalStyle('div[tabindex="-1"]', { outline: 0 });
globalStyle('*', { '@media': { '(prefers-reduced-motion)': { animation: 'none!important' } } });

/** A widget's card, and the container that its contents adapt to. */
export const panel = style({
  containerType: 'inline-size',
  background: vars.surface,
  border: `1px solid ${vars.border}`,
  borderRadius: panelRadius,
});

export const stack = style({ display: 'grid', gap: 12, gridTemplateColumns: 'minmax(0,1fr)' });
export const row = style({ ...flexRow, flexWrap: 'wrap' });
export const spread = style([row, { justifyContent: 'space-between' }]);
export const padded = style({ padding: `${scaled(12)} 16px` });
export const small = style({ color: vars.muted, fontSize: '.87em' });

export const visuallyHidden = style({
  position: 'absolute',
  width: 1,
  height: 1,
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
});

export const tones = styleVariants({
  neutral: { color: vars.muted },
  accent: { color: vars.accent },
  info: { color: vars.info },
  success: { color: vars.success },
  warning: { color: vars.warning },
  error: { color: vars.danger },
});

export const spinner = style({
  flex: 'none',
  width: 16,
  height: 16,
  border: '2px solid',
  borderRightColor: 'transparent',
  borderRadius: '50%',
  animation: `${keyframes({ to: { rotate: '1turn' } })} .7s linear infinite`,
});
