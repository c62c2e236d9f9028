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

const PARTNER = 'gpsfarma';

export function htmlSnippet(embed: Embed, pinned?: Release): string {
  const { tag, properties, messages } = embed;
  const source = pinned
    ? `src="${location.origin}${pinned.loader}"\n  integrity="${pinned.integrity}"\n  crossorigin="anonymous"`
    : `src="${location.origin}/widgets/v1/loader.js"`;
  const hasMessages = Object.keys(messages).length > 0;
  return lines(
    properties.length > 0 && `<style>\n${rule(properties)}\n</style>`,
    hasMessages && `<script>\nwindow.boticaConfig = { messages: ${literal(messages)} };\n</script>`,
    `<script async ${source} data-partner="${PARTNER}"></script>`,
    `<${tag}${attributesOf(embed)}></${tag}>`,
  );
}

export function reactSnippet(embed: Embed): string {
  const { tag, properties, messages } = embed;
  const name = tag.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());
  const texts = Object.keys(messages).length > 0 ? `, messages: ${literal(messages)}` : '';
  return lines(
    `import { ${name}, configure } from 'botica/react';\n`,
    `configure({ api: '${location.origin}', partner: '${PARTNER}'${texts} });\n`,
    `export const Widget = () => <${name}${attributesOf(embed)} />;`,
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
