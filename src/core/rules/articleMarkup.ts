/** An article's markup. The gateway keeps only this much of it, and the browser shows no more. */

export const ARTICLE_TAGS = [
  ...['p', 'h2', 'h3', 'blockquote', 'ul', 'ol', 'li', 'strong', 'em', 'a', 'img', 'br', 'hr'],
  ...['table', 'thead', 'tbody', 'tr', 'th', 'td', 'tfoot', 'caption'],
  ...['div', 'sup', 'sub', 's', 'u', 'pre'],
];

/** The whole numbers that a tag may carry, by their names in HTML and as properties. */
const NUMBERS: Partial<Record<string, Record<string, 'colSpan' | 'rowSpan' | 'start' | 'value'>>> =
  {
    td: { colspan: 'colSpan', rowspan: 'rowSpan' },
    th: { colspan: 'colSpan', rowspan: 'rowSpan' },
    ol: { start: 'start' },
    li: { value: 'value' },
  };

/** Another site, or a path of the portal's. */
export const SAFE_LINK = /^(https?:\/\/|mailto:|tel:|\/\w)/i;
export const SAFE_IMAGE = /^data:image\/(png|jpeg|gif|webp);base64,/;

const CHILDLESS = ['img', 'br', 'hr'];
const TOKEN = /<(\/?)([a-z][a-z\d]*)([^<>]*)>|[^<]+|</gi;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

export type MarkupNode = string | MarkupElement;

export interface MarkupElement {
  tag: string;
  attributes: Partial<Record<string, string>>;
  children: MarkupNode[];
}

/**
 * Sanitised HTML as a tree. A host's Trusted Types can forbid the browser's own parser, and
 * the sanitiser's output is regular enough not to need it.
 */
export function parseMarkup(html: string): MarkupNode[] {
  const root: MarkupElement = { tag: '', attributes: {}, children: [] };
  const open = [root];
  for (const [token, closing, name, rest = ''] of html.matchAll(TOKEN)) {
    const parent = open.at(-1) ?? root;
    const tag = name?.toLowerCase();
    if (!tag) parent.children.push(decode(token));
    else if (closing && tag === parent.tag) open.pop();
    else if (!closing && ARTICLE_TAGS.includes(tag)) {
      const element = { tag, attributes: attributesOf(tag, rest), children: [] };
      parent.children.push(element);
      if (!CHILDLESS.includes(tag)) open.push(element);
    }
  }
  return root.children;
}

function attributesOf(tag: string, written: string): MarkupElement['attributes'] {
  const pairs = [...written.matchAll(/([\w-]+)="([^"]*)"/g)];
  const value = (name: string): string => decode(pairs.find((pair) => pair[1] === name)?.[2] ?? '');
  if (tag === 'a' && SAFE_LINK.test(value('href'))) return { href: value('href') };
  if (tag === 'img' && SAFE_IMAGE.test(value('src')))
    return { src: value('src'), alt: value('alt') };
  const numbers = Object.entries(NUMBERS[tag] ?? {}).filter(([name]) =>
    /^\d{1,4}$/.test(value(name)),
  );
  const kept = Object.fromEntries(numbers.map(([name, property]) => [property, value(name)]));
  return tag === 'ol' && /^[1ai]$/i.test(value('type')) ? { ...kept, type: value('type') } : kept;
}

function decode(text: string): string {
  return text.replace(/&(amp|lt|gt|quot);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
