import { html } from '../../server/platform/html';

/** A drawn box, in a colour of its maker's, in place of a photograph. */
export function boxImage(product: { name: string; presentation?: string; lab?: string }): string {
  const { name, presentation, lab = '' } = product;
  const hue = [...lab].reduce((sum, letter) => sum + letter.charCodeAt(0) * 7, 0) % 360;
  const title = name.toLowerCase().replace(lab.toLowerCase(), '').trim();
  return html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 240 180">
    <path d="M30 50l18-16h162l-18 16z" fill="hsl(${hue} 35% 88%)" />
    <path d="M192 50l18-16v96l-18 16z" fill="hsl(${hue} 35% 72%)" />
    <path d="M30 50h162v96H30z" fill="#fff" stroke="hsl(${hue} 25% 80%)" />
    <path d="M30 118h162v28H30z" fill="hsl(${hue} 55% 34%)" />
    <g font-family="sans-serif" font-size="10">
      <text x="40" y="80" font-size="11" font-weight="700">
        ${title.toUpperCase().slice(0, 20)}
      </text>
      <text x="40" y="98" fill="#555">${presentation}</text>
      <text x="40" y="136" fill="#fff">${lab}</text>
    </g>
  </svg>`.text;
}
