/** Orders as buyers type and paste them, for property tests. */
import fc from 'fast-check';
import { gtinCheckDigit } from '../../src/core/rules/codes';

export interface Item {
  code: string;
  quantity: number;
  name: string;
  stock: number;
  /** Picks among the ways to write this line. */
  way: number;
}

type Writer = (item: Item, number: number) => string;

const name = fc
  .tuple(
    fc.constantFrom('Amoxicilina', 'Ampicilina', 'ENALAPRIL', 'Complejo B', 'Losartán', 'Omega 3'),
    fc.constantFrom('', ' 500 mg', ' 10mg', ' 2,5 MG', ' 50/12.5 mg', ' 100', ' 20', ' 5%', ' 4'),
    fc.constantFrom('', ' x 30', ' x16', ' comp.x 28', ' x 2', ' x 60 comp', ' x 120 ml', ' 30 u'),
  )
  .map((parts) => parts.join(''));

const item = fc.record({
  code: fc.stringMatching(/^779\d{9}$/).map((body) => body + gtinCheckDigit(body)),
  quantity: fc.oneof(
    fc.integer({ min: 1, max: 6 }),
    fc.integer({ min: 1, max: 60 }),
    fc.constantFrom(12, 24, 36, 100),
  ),
  name,
  stock: fc.integer({ min: 0, max: 90 }),
  way: fc.nat(999),
});

export const items = fc.uniqueArray(item, {
  minLength: 1,
  maxLength: 9,
  selector: ({ code }) => code,
});

const pick = <Choice>({ way }: Item, ...choices: Choice[]) => choices[way % choices.length]!;

function inBoxes(one: Item) {
  const { quantity } = one;
  const dozens = quantity % 12 === 0 ? [`${quantity / 12} docenas`, `${quantity / 12} doc.`] : [];
  return pick(one, `${quantity} cajas`, `${quantity}cj`, `${quantity} CAJAS`, ...dozens);
}

const inWords = (one: Item) =>
  pick(one, inBoxes(one), `${one.quantity} unidades`, `${one.quantity} u.`);

/** Ways that leave no room for doubt. */
export const CLEAN: Record<string, Writer> = {
  pair: ({ code, quantity }) => `${code} ${quantity}`,
  times: (one) => `${one.code}${pick(one, ' x ', 'x', ' X', ' × ')}${one.quantity} ${one.name}`,
  words: (one) => `${one.code} ${inWords(one)}`,
  boxesLast: (one) => `${one.code} ${one.name.replace(/ 30 u$/, '')} ${inBoxes(one)}`,
  nameFirst: ({ code, name, quantity }) => `${name.replace(/ 30 u$/, '')} ${code} x ${quantity}`,
  bullets: ({ code, name, quantity }) => `- ${code} x ${quantity} ${name}`,
  items: ({ code, name, quantity }, number) => `${number}) ${code} x ${quantity} ${name}`,
  sheet: (one) => `${one.code}\t${one.name}\t${pick(one, `${one.quantity}`, inWords(one))}`,
  semicolons: ({ code, name, quantity }) => `${code};${quantity};${name}`,
};

/** Ways in which another number could be the quantity. */
export const DOUBTFUL: Record<string, Writer> = {
  beside: ({ code, name, quantity }) => `${code} ${quantity} ${name}`,
  leading: ({ code, name, quantity }) => `${quantity} ${code} ${name}`,
  trailing: (one) => `${one.code} ${one.name} ${pick(one, 'x ', '')}${one.quantity}`,
  numbered: (one, number) =>
    `${number} - ${one.code} ${one.name} ${pick(one, `x ${one.quantity}`, inWords(one), `${one.quantity}`)}`,
  numberedBare: ({ code, name, quantity }, number) => `${number} ${code} ${name} ${quantity}`,
  numberedBeside: (one, number) => `${number} ${one.code} ${pick(one, 'x ', '')}${one.quantity}`,
  numberedFirst: ({ code, name, quantity }, number) => `${number} ${quantity} ${code} ${name}`,
  numberedSheet: (one, number) =>
    `${number}\t${one.code}\t${one.name}\t${pick(one, `${one.quantity}`, inWords(one))}`,
  numberedCells: (one, number) => `${number}\t${one.code}\t${one.name} x ${one.quantity}`,
  stockSheet: ({ code, name, stock, quantity }) => `${code}\t${name}\t${stock}\t${quantity}`,
  stockLast: ({ code, name, stock, quantity }) => `${code};${name};${quantity};${stock}`,
  stockSpaced: ({ code, name, stock, quantity }) => `${code} ${name} ${stock} ${quantity}`,
  stockBeside: ({ code, stock, quantity }) => `${code} ${stock} ${quantity}`,
  stockFirst: (one) => `${one.stock} ${one.code} ${one.name} ${inWords(one)}`,
  stockNamed: ({ code, name, stock, quantity }) => `${code} ${name} (stock ${stock}) x ${quantity}`,
};

export const chat = fc.record({
  before: fc.subarray([
    'Hola Marta, ¿cómo estás?',
    'Buen día, pedido:',
    'Pedido del 24/12/2026',
    'Farmacia San Martín, cuenta 100001',
  ]),
  after: fc.subarray(['Gracias!', 'Entregar antes de las 18 hs, por favor', 'Saludos, Ana 👍']),
  stamp: fc.constantFrom(
    '',
    '[10:22, 24/12/2026] Ana Pérez: ',
    '[24/12/26, 9:05:11] Farmacia 9 de Julio: ',
    '24/12/2026, 10:22 p. m. - +54 9 11 5555-1234: ',
  ),
  /** Every line is a message of its own, or all are one. */
  stampsEach: fc.boolean(),
});
type Chat = typeof chat extends fc.Arbitrary<infer Value> ? Value : never;

export function inChat(lines: string[], { before, after, stamp, stampsEach }: Chat) {
  return [...before, ...lines, ...after]
    .map((line, index) => (stampsEach || index === 0 ? stamp + line : line))
    .join('\n');
}
