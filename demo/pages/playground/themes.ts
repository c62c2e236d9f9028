interface Theme {
  accent: string;
  radius: string;
  fontSize: string;
  scheme?: 'dark';
  font?: string;
}

export const DEFAULT_THEME: Theme = { accent: '#0b6e62', radius: '8', fontSize: '14' };

export const THEMES: Record<string, Theme> = {
  Claro: DEFAULT_THEME,
  Oscuro: { ...DEFAULT_THEME, accent: '#5cd0bf', scheme: 'dark' },
  Violeta: { accent: '#6334c0', radius: '16', fontSize: '15' },
  Clásico: { accent: '#9a3412', radius: '0', fontSize: '15', font: 'Georgia, serif' },
};

/** The custom properties that make a theme, without those that are at their default. */
export function propertiesOf({
  accent,
  radius,
  fontSize,
  scheme,
  font,
}: Theme): [string, string][] {
  const hasOwnAccent = accent !== THEMES[scheme ? 'Oscuro' : 'Claro']?.accent;
  return Object.entries({
    '--botica-color-scheme': scheme,
    '--botica-accent': hasOwnAccent && accent,
    '--botica-on-accent': hasOwnAccent && textOn(accent),
    '--botica-radius': radius !== DEFAULT_THEME.radius && `${radius}px`,
    '--botica-font-size': fontSize !== DEFAULT_THEME.fontSize && `${fontSize}px`,
    '--botica-font': font,
  }).filter((property): property is [string, string] => !!property[1]);
}

/** Black or white, whichever contrasts more with a `#rrggbb` colour. */
function textOn(colour: string): string {
  const linear = (at: number): number => (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  const luminance = 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5);
  return luminance > 0.18 ? '#000' : '#fff';
}
