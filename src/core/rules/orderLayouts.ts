/** A field's first character, counted from 1, and its length. */
export type Span = readonly [start: number, length: number];

/** How one pharmacy program writes each line of an order. */
export interface Layout {
  name: string;
  barcode: Span;
  quantity: Span;
  description?: Span;
}

export const LAYOUTS: readonly Layout[] = [
  { name: 'DROGUERIA SUR', barcode: [1, 13], quantity: [44, 4], description: [14, 30] },
  { name: 'ACOFAR', barcode: [1, 13], quantity: [44, 5], description: [14, 30] },
  { name: 'AVENIDA', barcode: [1, 13], quantity: [14, 5] },
  { name: 'COLFARLP2', barcode: [65, 13], quantity: [20, 3], description: [23, 42] },
  { name: 'COMPUFAR', barcode: [53, 13], quantity: [37, 6], description: [1, 30] },
  { name: 'DATAFARMA', barcode: [1, 13], quantity: [44, 3] },
  { name: 'DOKA', barcode: [1, 13], quantity: [14, 4], description: [18, 40] },
  { name: 'DOKA2', barcode: [1, 13], quantity: [64, 4], description: [14, 50] },
  { name: 'FARMACLICK', barcode: [1, 13], quantity: [14, 6] },
  { name: 'FARMASUR', barcode: [1, 13], quantity: [14, 4], description: [18, 48] },
  { name: 'FARMATRONIC', barcode: [57, 13], quantity: [42, 4], description: [1, 30] },
  { name: 'TOUCH&SALE', barcode: [57, 13], quantity: [42, 4], description: [1, 30] },
  { name: 'FARMIV', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'FD SOFT', barcode: [1, 13], quantity: [14, 3] },
  { name: 'NET MEDICA PLUS', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'APLUS', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'NOVA', barcode: [47, 13], quantity: [40, 7], description: [10, 30] },
  { name: 'OBSERVER', barcode: [3, 13], quantity: [17, 6], description: [24, 60] },
  { name: 'ONIX', barcode: [1, 13], quantity: [44, 3] },
  { name: 'ONIX2', barcode: [2, 13], quantity: [15, 5] },
  { name: 'PHARMACO', barcode: [10, 13], quantity: [24, 6], description: [31, 30] },
  { name: 'SIAF', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'SIRF', barcode: [1, 13], quantity: [49, 3], description: [17, 30] },
  { name: 'SICOFA', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'SIFACO', barcode: [1, 13], quantity: [14, 3], description: [17, 30] },
  { name: 'SIGES', barcode: [1, 13], quantity: [44, 3], description: [14, 30] },
  { name: 'WINFARMA V1', barcode: [1, 13], quantity: [15, 6], description: [22, 30] },
  { name: 'WINFARMA V2', barcode: [4, 13], quantity: [1, 3], description: [17, 40] },
  { name: 'WINFARMA V3', barcode: [10, 13], quantity: [24, 6], description: [31, 30] },
];

export function layoutNamed(name: string): Layout | undefined {
  return LAYOUTS.find((layout) => layout.name === name.trim().toUpperCase());
}
