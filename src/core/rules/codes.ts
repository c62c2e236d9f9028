/** Codes are text. Barcodes compare padded to 14 digits, so a UPC equals its EAN-13 form. */

export function gtinCheckDigit(body: string): number {
  const sum = [...body]
    .reverse()
    .reduce((total, digit, index) => total + Number(digit) * (index % 2 ? 1 : 3), 0);
  return (10 - (sum % 10)) % 10;
}

/**
 * The 14-digit form of a valid barcode. Eleven digits are a UPC whose zero a spreadsheet dropped;
 * ten are never a barcode, as that is the length of a product id.
 */
export function toGtin(code: string): string | undefined {
  if (!/^(\d{8}|\d{11,14})$/.test(code) || /^0+$/.test(code)) return undefined;
  const valid = gtinCheckDigit(code.slice(0, -1)) === Number(code.at(-1));
  return valid ? code.padStart(14, '0') : undefined;
}

/** The 14-digit form of a UPC-E, which is a UPC with a run of zeros left out. Its sixth digit says where. */
export function expandUpcE(code: string): string | undefined {
  const [, system, digits = '', place = '', check] = /^([01])(\d{5})(\d)(\d)$/.exec(code) ?? [];
  if (!system) return undefined;
  const kept = Math.min(Math.max(Number(place), 2), 5);
  const [maker, item] = [digits.slice(0, kept), digits.slice(kept)];
  const body =
    Number(place) < 3
      ? `${maker}${place}0000${item}`
      : Number(place) < 5
        ? `${maker}00000${item}`
        : `${maker}0000${place}`;
  return toGtin(system + body + check);
}

/** A barcode as it is printed on the box: 13 digits, or 14 for a case. */
export function printedBarcode(gtin: string): string {
  return gtin.replace(/^0/, '');
}

/** A product id has ten digits, and may come padded with zeros to 18. */
export function toProductId(code: string): number | undefined {
  return /^(0{8})?[1-9]\d{9}$/.test(code) ? Number(code) : undefined;
}

/** A customer number has ten digits, and is shown and often typed without its leading zeros. */
export function toKunnr(code: string): string | undefined {
  return /^\d{1,10}$/.test(code) ? code.padStart(10, '0') : undefined;
}
