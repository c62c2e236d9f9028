import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readOrderFile } from '../../server/orderFiles/reading/readOrderFile';
import { chat, inChat } from '../support/typedOrders';

const runs = { seed: 18, numRuns: Number(process.env.TEST_RUNS ?? 150) };
const EAN = '7795345009582';

const linesOf = async (text: string) => (await readOrderFile(Buffer.from(text))).lines;

/** `name=2` is a line that was read, and `name?5,6` one that asks between those quantities. */
async function shown(text: string) {
  const lines = (await linesOf(text)).map((line) => line.named ?? { ...line, name: 'code' });
  return lines
    .map(({ name, quantity, options = [] }) => name + (quantity ? `=${quantity}` : `?${options}`))
    .join(' | ');
}

test.each([
  ['3 ibuprofeno 400 x 30', 'ibuprofeno 400 x 30=3'],
  ['amoxidal 500 - 2 cajas', 'amoxidal 500=2'],
  ['amoxidal 500 x 2 cajas', 'amoxidal 500=2'],
  ['2 cajas de amoxidal 500', 'amoxidal 500=2'],
  ['amoxidal 500, dos cajas de 16', 'amoxidal 500 de 16=2'],
  ['Hola Marta, mandame 3 lotrial 10 por favor', 'lotrial 10=3'],
  ['dos lotrial 10', 'lotrial 10=2'],
  ['-3x lotrial 10mg', 'lotrial 10 mg=3'],
  ['3lotrial 10', 'lotrial 10=3'],
  ['lotrial 10 x30 x2', 'lotrial 10 x 30=2'],
  ['lotrial 10 x 30 comp (2)', 'lotrial 10 x 30 comp=2'],
  ['lotrial 10 cant: 4 stock 9', 'lotrial 10=4'],
  ['bisoprolol 2,5 una docena', 'bisoprolol 2,5=12'],
  ['2 alplax .5', 'alplax 0.5=2'],
  ['ibupirac jarabe 2 frascos', 'ibupirac jarabe=2'],
  ['ibuprofeno 400 x 30', 'ibuprofeno 400 x 30?'],
  ['losartan 50', 'losartan 50?'],
  ['LOSARTAN 50', 'LOSARTAN 50?'],
  ['losartan 50 caja x 30', 'losartan 50 caja x 30?'],
  ['amoxidal x 16', 'amoxidal x 16?'],
  ['400 ibuprofeno', 'ibuprofeno 400?'],
  ['400 ibuprofeno x 30', 'ibuprofeno 400 x 30?'],
  ['10 mg lotrial', '10 mg lotrial?'],
  ['30 ibuprofeno 400', 'ibuprofeno 400?30'],
  ['30 comprimidos de lotrial', 'lotrial?'],
  ['pañales 30 unidades', 'pañales 30 unidades?'],
  ['2) lotrial 10', 'lotrial 10?'],
  ['2 lotrial 10 3 cajas', 'lotrial 10?2,3'],
  ['2 lotrial 10 y 3 amoxidal', 'lotrial 10 y 3 amoxidal?'],
  ['no mandes 2 cajas de lotrial', 'no mandes de lotrial?'],
  ['1 lotrial\n2 amoxidal\n3 actron', 'lotrial?1 | amoxidal?2 | actron?3'],
  ['1 - lotrial 4 cajas\n2 - amoxidal 500', 'lotrial=4 | amoxidal 500?2'],
  [`${EAN} x 2\n3 lotrial 10`, 'code=2 | lotrial 10=3'],
  [`${EAN};2\n${EAN};4\n3 lotrial 10`, 'code=2 | code=4 | lotrial 10=3'],
  ['Producto;Presentación;Stock;Pedir\nLotrial;10 mg x 30;14;2', 'Lotrial 10 mg x 30=2'],
])('%j reads as %j', async (text, lines) => {
  expect(await shown(text)).toBe(lines);
});

test('a list of more than 200 names is refused with the limit', async () => {
  expect(await linesOf('3 lotrial 10\n'.repeat(200))).toHaveLength(200);
  await expect(linesOf('3 lotrial 10\n'.repeat(201))).rejects.toThrow('more than 200 lines');
});

const product = fc
  .tuple(
    fc.constantFrom('ibuprofeno', 'Amoxidal Duo', 'LOSARTAN', 'ácido fólico', 'Sertal compuesto'),
    fc.constantFrom('', ' 400', ' 50', ' 5', ' 2', ' 500 mg', ' 10mg', ' 2,5', ' 50/12.5', ' 1 g'),
    fc.constantFrom('', ' x 30', ' x16', ' comp x 28', ' x 2', ' x 60 comp', ' x 120 ml', ' 30 u'),
  )
  .map((parts) => parts.join(''));
const item = fc.record({ name: product, quantity: fc.integer({ min: 1, max: 60 }) });
const items = fc.array(item, { minLength: 1, maxLength: 8 });
const mark = fc.constantFrom('', '- ', '• ', '* ', '#) ', '#. ', '#.');
const marked = (lines: string[], sign: string) =>
  lines.map((line, at) => sign.replace('#', `${at + 1}`) + line);
const numbersIn = (text: string) => text.match(/\d+/g)?.join() ?? '';

test('boxes that are called boxes are read, and the name keeps its own numbers', async () => {
  const way = fc.constantFrom('N - Q cajas', 'Q cajas de N', 'N, Q cajas', 'N cant Q', 'N (Qcj)');
  const spaced = mark.filter((sign) => sign !== '#.');
  await fc.assert(
    fc.asyncProperty(items, way, spaced, chat, async (order, pattern, sign, around) => {
      const lines = order.map(({ name, quantity }) =>
        pattern.replace('Q', `${quantity}`).replace('N', name),
      );
      const read = await linesOf(inChat(marked(lines, sign), around));
      expect(read.map(({ named }) => [numbersIn(named!.name), named!.quantity])).toEqual(
        order.map(({ name, quantity }) => [numbersIn(name), quantity]),
      );
    }),
    runs,
  );
});

test('a list with no quantities gets none from its strengths, sizes or numbering', async () => {
  await fc.assert(
    fc.asyncProperty(items, mark, chat, async (order, sign, around) => {
      const names = marked(
        order.map(({ name }) => name),
        sign,
      );
      const { lines, skipped } = await readOrderFile(Buffer.from(inChat(names, around)));
      const read = [...lines, ...skipped].filter(({ text }) => names.some((one) => one === text));
      expect(read.map(({ named }) => named && named.quantity)).toEqual(order.map(() => undefined));
      expect(read.every(({ named }) => named)).toBe(true);
    }),
    runs,
  );
});

test('however a quantity is written among codes, it is read right or asked about', async () => {
  const way = fc.constantFrom('Q N', 'Qx N', 'N x Q', 'N Q', 'N - Q', 'N Q unidades', `${EAN} x Q`);
  const mixed = fc.array(fc.tuple(item, way), { minLength: 1, maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(mixed, chat, async (order, around) => {
      const lines = order.map(([{ name, quantity }, pattern]) =>
        pattern.replace('Q', `${quantity}`).replace('N', name),
      );
      const read = await linesOf(inChat(lines, around));
      expect(read).toHaveLength(order.length);
      read.forEach((line, at) =>
        expect([undefined, order[at]![0].quantity], line.text).toContain(
          (line.named ?? line).quantity,
        ),
      );
    }),
    runs,
  );
});
