/** Pieces of style that `.css.ts` files share. They run at build time only. */
import { vars } from './tokens.css';

/** A height or a spacing, in pixels at the default density. */
export function scaled(pixels: number): string {
  return `calc(${vars.density}*${pixels})`;
}

/** A translucent tint of a colour, over whatever is behind. */
export function tint(colour: string, percent = 9): string {
  return `color-mix(in srgb,${colour} ${percent}%,transparent)`;
}

export const panelRadius = `calc(${vars.radius}*1.5)`;

export const floating = '0 12px 32px #0b1a2029,0 2px 6px #0b1a201a';

/** The nearest container is a phone's width, or a side panel's. */
export const NARROW = '(max-width:560px)';

export const flexRow = { display: 'flex', alignItems: 'center', gap: 8 } as const;

export const cutShort = {
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
} as const;
