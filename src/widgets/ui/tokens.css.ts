import { createGlobalTheme } from '@vanilla-extract/css';

/** A host sets `--botica-NAME` on any ancestor. Without it, the colour follows the scheme. */
function colour(name: string, light: string, dark: string): string {
  return `var(--botica-${name},light-dark(${light},${dark}))`;
}

export const vars = createGlobalTheme(':host>*', {
  accent: colour('accent', '#0b6e62', '#5cd0bf'),
  onAccent: colour('on-accent', '#fff', '#06231f'),
  text: colour('text', '#17242b', '#e8eef0'),
  muted: colour('muted', '#53636c', '#a3b1b8'),
  surface: colour('surface', '#fff', '#172024'),
  subtle: colour('subtle', '#f5f7f8', '#1f2b30'),
  border: colour('border', '#dfe5e8', '#334249'),
  /** The edge of a field, which needs a contrast of 3:1. */
  outline: colour('outline', '#84939c', '#74868f'),
  danger: colour('danger', '#b0251c', '#ff9d94'),
  warning: colour('warning', '#835100', '#f2c063'),
  success: colour('success', '#17692f', '#7bd693'),
  info: colour('info', '#1a58a8', '#93bfff'),
  radius: 'var(--botica-radius,8px)',
  fontSize: 'var(--botica-font-size,14px)',
  /** The lower limit keeps the smallest button 24 px high, as WCAG asks. */
  density: 'clamp(.75px,var(--botica-density,1)*1px,1.5px)',
});
