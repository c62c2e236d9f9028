import sanitizeHtml from 'sanitize-html';
import {
  ARTICLE_TAGS,
  parseMarkup,
  SAFE_IMAGE,
  SAFE_LINK,
  type MarkupNode,
} from '../../src/core/rules/articleMarkup';
import { html } from '../platform/html';

const SUMMARY_LENGTH = 180;

export interface Sanitised {
  body: string;
  summary: string;
  /** Images that were left out for being on another server, which would learn who reads what. */
  droppedImages: number;
}

/** Takes HTML, or plain text with a blank line between paragraphs. */
export function sanitiseArticle(source: string): Sanitised {
  let droppedImages = 0;
  const isMarkup = /<\/[a-z][a-z\d]*\s*>|<(p|br|img)\b[^<]*>/i.test(source);
  const paragraphs = source.split(/\n\s*\n/).map((text) => html`<p>${text.trim()}</p>`);
  const body = sanitizeHtml(isMarkup ? source : html`${paragraphs}`.text, {
    allowedTags: ARTICLE_TAGS,
    allowedAttributes: { a: ['href'], img: ['src', 'alt'] },
    allowedSchemesByTag: { img: ['data'] },
    nonTextTags: ['script', 'style', 'textarea', 'option', 'head', 'title', 'noscript'],
    transformTags: { h1: 'h2', h4: 'h3', h5: 'h3', h6: 'h3', b: 'strong', i: 'em' },
    exclusiveFilter({ tag, attribs: { href = '', src = '' } }) {
      if (tag === 'a' && !SAFE_LINK.test(href)) return 'excludeTag';
      const isDropped = tag === 'img' && !SAFE_IMAGE.test(src);
      if (isDropped) droppedImages++;
      return isDropped;
    },
  }).trim();
  return { body, summary: summaryOf(parseMarkup(body)), droppedImages };
}

function textOf(node: MarkupNode): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('') || ' ';
}

/** The start of the first paragraph. */
function summaryOf(nodes: readonly MarkupNode[]): string {
  const paragraphs = nodes.filter((node) => typeof node !== 'string' && node.tag === 'p');
  const texts = [...paragraphs, ...nodes].map((node) => textOf(node).replace(/\s+/g, ' ').trim());
  const letters = [...(texts.find(Boolean) ?? '')];
  if (letters.length <= SUMMARY_LENGTH) return letters.join('');
  return `${letters.slice(0, SUMMARY_LENGTH).join('').replace(/ \S*$/, '')}…`;
}
