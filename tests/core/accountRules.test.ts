import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCutoffs, readWeekdays } from '../../server/accounts/customers/readCentre';
import { sanitiseArticle } from '../../server/content/sanitiseArticle';
import {
  ARTICLE_TAGS,
  parseMarkup,
  type MarkupElement,
  type MarkupNode,
} from '../../src/core/rules/articleMarkup';
import { faultOfChangedPassword, faultOfLinkPassword } from '../../src/core/rules/passwords';
import { faultOfField } from '../../src/core/rules/userFields';

const elementsOf = (nodes: MarkupNode[]): MarkupElement[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...elementsOf(node.children)]));
const textOf = (nodes: MarkupNode[]): string =>
  nodes.map((node) => (typeof node === 'string' ? node : textOf(node.children))).join('');

test.each([
  'Muñoz',
  "D'Angelo",
  'D’Angelo',
  'Ana María',
  'Pérez-Gil',
  '李明',
  'Muñoz'.normalize('NFD'),
])('%s is a name', (name) => {
  expect(faultOfField('lastname', name)).toBeUndefined();
});

test.each(['', 'A', '--', '<i>Ana', 'Ana=1+1', 'a'.repeat(21)])('%j is not a name', (name) => {
  expect(faultOfField('firstname', name)).toContain('El nombre');
});

test.each([
  ['Abcdefg1', true, true],
  ['Abcdef1', false, false],
  ['Abcdefghijklmno12', false, false],
  ['ABCDEFGH', false, true],
  ['Abcdef-1', true, false],
  ['abcdefg1', false, false],
])('%s: by a link %s, as a change %s', (password, byLink, asChange) => {
  expect([!faultOfLinkPassword(password), !faultOfChangedPassword(password, 'x')]).toEqual([
    byLink,
    asChange,
  ]);
});

test('schedules read as people write them, or not at all', () => {
  expect(readCutoffs('19:00, 8:05 y 11:30:00')).toEqual(['08:05', '11:30', '19:00']);
  expect(readWeekdays('Lunes a Sábado')).toEqual([1, 2, 3, 4, 5, 6]);
  expect(readWeekdays('vie-lun, mié')).toEqual([0, 1, 3, 5, 6]);
  for (const time of ['11.30', '1130', '24:00', '1899-12-30', '7:00 pm', 0.479])
    expect(() => readCutoffs(time)).toThrow();
  for (const days of ['m', '1-5', 'lun-', 'lun-mar-mie'])
    expect(() => readWeekdays(days)).toThrow();
});

test('whatever markup comes, sanitised or not, the tree holds only inert elements', () => {
  const piece = fc.constantFrom(
    ...[
      '<p>',
      '</p>',
      '<script>',
      '</script>',
      '<svg onload="x">',
      '<a href="',
      '<img src="',
      '">',
      '"',
      '<',
      '>',
    ],
    ...[
      'javascript:x',
      ' https://a.example',
      'https://a.example',
      'data:text/html,x',
      '&#106;',
      '" onerror="x',
      '</a>',
    ],
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 14 }), (pieces) => {
      const source = pieces.join('');
      for (const { tag, attributes } of [source, sanitiseArticle(source).body].flatMap((html) =>
        elementsOf(parseMarkup(html)),
      )) {
        expect(ARTICLE_TAGS).toContain(tag);
        expect(JSON.stringify(attributes)).toMatch(/^{}$|^{"href":"https:/);
      }
    }),
    { numRuns: 300 },
  );
});

test('plain text comes out as it went in', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'añ<>&"\';1 ', '&amp;', '&lt;') }), (text) => {
      expect(textOf(parseMarkup(sanitiseArticle(text).body))).toBe(text.trim());
    }),
  );
});
