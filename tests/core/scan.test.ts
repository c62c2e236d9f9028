import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gtinCheckDigit } from '../../src/core/rules/codes';
import { parseScan } from '../../src/core/rules/scan';
import { splitScans } from '../../src/core/rules/splitScans';

const gtin = '07795312020763';
const full = { gtin, serial: 'ABC123', expiry: '2027-06-30', lot: 'L2301' };
const withLot = { gtin, expiry: '2027-06-30', lot: 'L2301' };

test.each([
  ['7795312020763', { gtin }],
  [']E07795312020763', { gtin }],
  ['366215201909', { gtin: '00366215201909' }],
  ['17795345009589', { gtin: '17795345009589' }],
  [']d2010779531202076321ABC123\x1d1727063010L2301', full],
  ['01077953120207631727060010L2301\x1d21ABC123', full],
  ['(01)07795312020763(21)ABC123(17)270630(10)L2301', full],
  ['\x1d010779531202076321A', { gtin, serial: 'A' }],
  ['010779531202076321ABC1231727063010L2301', { gtin }],
  ["+d2010779531202076310A'1-2", { gtin, lot: 'A-1/2' }],
  [']d2010779531202076310A-1/2', { gtin, lot: 'A-1/2' }],
  ['01077953120207631728020010L', { gtin, expiry: '2028-02-29', lot: 'L' }],
  ['04252614', { gtin: '00042100005264' }],
  ['01234531', { gtin: '00012300000451' }],
  ['01234543', { gtin: '00012340000053' }],
  ['04252615', { fault: 'checkDigit' }],
  [']C101077953120207631727063010L2301', withLot],
  [`01077953120207631727063010L2301\x1d91${'X'.repeat(60)}`, withLot],
  ['0107795312020763172706307003270630120\x1d10L2301', withLot],
  ['010779531202076331030005001727063010L2301', withLot],
  [`010779531202076321${'S'.repeat(21)}\x1d1727063010L2301`, withLot],
  ['01077953120207631727063010L230121ABC123', { gtin, expiry: '2027-06-30' }],
  ['010779531202076310L230117270630', { gtin }],
  ['010779531202076321A11727063010L23', { gtin }],
  ['010779531202076310A21050\x1d17270630', { gtin, expiry: '2027-06-30', lot: 'A21050' }],
  ['01077953120207631727133210L', { fault: 'expiry' }],
  ['01077953120207631727023010L', { fault: 'expiry' }],
  ['07798007807082', { fault: 'checkDigit' }],
  ['1000000001', { fault: 'notABarcode' }],
  ['77953120207637795312020763', { fault: 'notABarcode' }],
  ['', { fault: 'notABarcode' }],
])('%j reads as %j', (text, scan) => {
  expect(parseScan(text)).toEqual(scan);
});

test('any text is either refused or gives a GTIN that it holds', () => {
  const piece = fc.oneof(fc.string(), fc.constantFrom('01', gtin, '\x1d', '(01)', '17', '21'));
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const scan = parseScan(pieces.join(''));
      if ('gtin' in scan) expect(pieces.join('')).toContain(String(Number(scan.gtin)));
    }),
  );
});

test('with its separators lost, a box never gives a lot that has swallowed the serial', () => {
  const [lots, serials] = [/^[A-Z0-9]{1,10}$/, /^[A-Z0-9]{3,20}$/].map((form) =>
    fc.stringMatching(form),
  );
  fc.assert(
    fc.property(lots!, serials!, (lot, serial) => {
      expect(parseScan(`01${gtin}1727063010${lot}\x1d21${serial}`)).toEqual({
        ...full,
        lot,
        serial,
      });
      expect(parseScan(`01${gtin}1727063010${lot}21${serial}`)).toEqual({
        gtin,
        expiry: full.expiry,
      });
    }),
  );
});

test('scans with no ending key are parted, even when the computer stalls inside one', () => {
  const ean = fc.stringMatching(/^779\d{9}$/).map((body) => body + gtinCheckDigit(body));
  fc.assert(
    fc.property(fc.array(ean, { minLength: 1, maxLength: 8 }), fc.nat(100), (codes, stall) => {
      let at = 0;
      const keys = [...codes.join('')].map((text, index) => {
        at += index % 13 === 0 || index === stall ? 100 : 4;
        return { text, at };
      });
      expect(splitScans(keys)).toEqual(codes);
    }),
  );
});
