const [WIDTH, HEIGHT, BAR] = [640, 480, 4];

const ODD = [13, 25, 19, 61, 35, 49, 47, 59, 55, 11].map((bits) =>
  bits.toString(2).padStart(7, '0'),
);
const RIGHT = ODD.map((bits) => bits.replace(/./g, (bit) => (bit === '0' ? '1' : '0')));
const EVEN = RIGHT.map((bits) => [...bits].reverse().join(''));
/** The first digit is told by which of the next six have even parity. */
const PARITY = [0, 11, 13, 14, 19, 25, 28, 21, 22, 26];

function barsOf(ean: string) {
  const [first = 0, ...digits] = [...ean].map(Number);
  const left = digits
    .slice(0, 6)
    .map((digit, at) => ((PARITY[first]! >> (5 - at)) & 1 ? EVEN : ODD)[digit]);
  return `101${left.join('')}01010${digits
    .slice(6)
    .map((digit) => RIGHT[digit])
    .join('')}101`;
}

/** A still film of an EAN-13, for Chromium's fake camera. */
export function barcodeVideo(ean: string) {
  const bars = barsOf(ean);
  const margin = (WIDTH - bars.length * BAR) / 2;
  const row = Buffer.from(
    Array.from({ length: WIDTH }, (_, x) =>
      bars[Math.floor((x - margin) / BAR)] === '1' ? 16 : 235,
    ),
  );
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  return Buffer.concat([
    header,
    ...Array(HEIGHT).fill(row),
    Buffer.alloc((WIDTH * HEIGHT) / 2, 128),
  ]);
}
