/** What the gateway says of its scripts at `/widgets/release.json`. */
export interface Release {
  loader: string;
  integrity: string;
  elements: string[];
}

export interface Embed {
  tag: string;
  attributes: [string, string][];
  properties: [string, string][];
  messages: Record<string, string>;
}

/** The demo's partner that may show every widget. */
const PARTNER = 'probador';

/** These add to a cart, and cannot order without one. */
export const NEEDS_CART = ['botica-search', 'botica-buy-button'];

export function htmlSnippet(embed: Embed, pinned?: Release): string {
  const { tag, properties, messages } = embed;
  const source = pinned
    ? `src="${location.origin}${pinned.loader}"\n  integrity="${pinned.integrity}"\n  crossorigin="anonymous"`
    : `src="${location.origin}/widgets/v1/loader.js"`;
  const hasMessages = Object.keys(messages).length > 0;
  return lines(
    '<meta charset="utf-8">',
    '<!-- Serví esta página desde localhost: abierta como archivo, no se puede ingresar. -->',
    properties.length > 0 && `<style>\n${rule(properties)}\n</style>`,
    hasMessages && `<script>\nwindow.boticaConfig = { messages: ${literal(messages)} };\n</script>`,
    `<script async ${source} data-partner="${PARTNER}"></script>`,
    `<${tag}${attributesOf(embed)}></${tag}>`,
    NEEDS_CART.includes(tag) && '<botica-cart></botica-cart>',
  );
}

export function reactSnippet(embed: Embed): string {
  const { tag, properties, messages } = embed;
  const name = tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const texts = Object.keys(messages).length > 0 ? `, messages: ${literal(messages)}` : '';
  const widget = `<${name}${attributesOf(embed)} />`;
  const hasCart = NEEDS_CART.includes(tag);
  return lines(
    `import { ${name}, ${hasCart ? 'BoticaCart, ' : ''}configure } from 'botica-browser/react';\n`,
    `configure({ api: '${location.origin}', partner: '${PARTNER}'${texts} });\n`,
    `export const Widget = () => ${hasCart ? `<>${widget}<BoticaCart /></>` : widget};`,
    properties.length > 0 && `\n/* En tu hoja de estilos:\n${rule(properties)} */`,
  );
}

function attributesOf({ attributes }: Embed): string {
  const escape = (value: string): string =>
    value.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  return attributes.map(([name, value]) => ` ${name}="${escape(value)}"`).join('');
}

function rule(properties: Embed['properties']): string {
  return `:root {\n${properties.map(([name, value]) => `  ${name}: ${value};\n`).join('')}}`;
}

/** A text that holds `</script>` must not end the script. */
function literal(value: object): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function lines(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join('\n');
}
