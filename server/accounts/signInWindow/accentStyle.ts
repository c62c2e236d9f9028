/** The window's colours for any accent, each with WCAG's contrast for text. */
type Rgb = readonly number[];

const DEFAULT_ACCENT = '#0b6e62';
export const BACKGROUND = '#f6f8f9';
const [BLACK, WHITE] = ['#000000', '#ffffff'];
const READABLE = 4.5;

/** A button keeps the very accent. Links and outlines take `--ink`, which is as dark as they need. */
export function accentStyle(given?: string | null): string {
  const accent = given ?? DEFAULT_ACCENT;
  const onAccent = contrast(toRgb(accent), toRgb(WHITE)) >= READABLE ? WHITE : BLACK;
  return `:root { --accent: ${accent}; --on-accent: ${onAccent}; --ink: ${inkOf(accent)} }`;
}

function inkOf(accent: string): string {
  let ink = toRgb(accent);
  while (contrast(ink, toRgb(BACKGROUND)) < READABLE) {
    ink = ink.map((channel) => Math.floor(channel * 0.95));
  }
  return `#${Buffer.from(ink).toString('hex')}`;
}

function toRgb(colour: string): Rgb {
  return [...Buffer.from(colour.slice(1), 'hex')];
}

function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function luminance(colour: Rgb): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((channel) => channel / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
