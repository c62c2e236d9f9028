/** Each symbol's five bars and four spaces, in turn: 1 is wide. */
const DIGITS = [
  '000110100',
  '100100001',
  '001100001',
  '101100000',
  '000110001',
  '100110000',
  '001110000',
  '000100101',
  '100100100',
  '001100100',
];
const START_AND_STOP = '010010100';
const WIDE = 3;
const QUIET_ZONE = 10;

interface Barcode {
  /** In narrow bars, like the positions, with the blank margins that a scanner needs. */
  width: number;
  bars: { x: number; width: number }[];
}

/** A number as a Code 39 barcode. */
export function code39(digits: string): Barcode {
  const symbols = [
    START_AND_STOP,
    ...[...digits].map((digit) => DIGITS[Number(digit)]),
    START_AND_STOP,
  ];
  const bars: Barcode['bars'] = [];
  let x = QUIET_ZONE;
  // A narrow space parts the symbols, so bars and spaces alternate throughout.
  [...symbols.join('0')].forEach((element, index) => {
    const width = element === '1' ? WIDE : 1;
    if (index % 2 === 0) bars.push({ x, width });
    x += width;
  });
  return { width: x + QUIET_ZONE, bars };
}
