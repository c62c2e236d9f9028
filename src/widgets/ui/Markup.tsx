import { createElement, useMemo, type ReactNode } from 'react';
import { parseMarkup, type MarkupNode } from '../../core/rules/articleMarkup';
import { Link } from './Link';
import { wideTable } from './Markup.css';

const TAGS_WITHOUT_TEXT = ['table', 'thead', 'tbody', 'tfoot', 'tr'];

/** An article's body, as elements. No text of it ever reaches the browser's HTML parser. */
export function Markup({ html }: { html: string }): ReactNode {
  return useMemo(() => parseMarkup(html).map(render), [html]);
}

function render(node: MarkupNode, key: number): ReactNode {
  if (typeof node === 'string') return node;
  const { tag, attributes, children } = node;
  if (tag === 'img' && !attributes.src) return null;
  const inside = children.filter(
    (child) => typeof child !== 'string' || !TAGS_WITHOUT_TEXT.includes(tag),
  );
  const { href = '' } = attributes;
  if (href.startsWith('/')) return createElement(Link, { to: href, key }, ...inside.map(render));
  const opening = tag === 'a' && { target: '_blank', rel: 'noreferrer' };
  const element = createElement(tag, { ...attributes, ...opening, key }, ...inside.map(render));
  // A table that is too wide scrolls, as breaking an amount in two would misstate it.
  return tag === 'table' ? (
    <div key={key} className={wideTable} tabIndex={0}>
      {element}
    </div>
  ) : (
    element
  );
}
