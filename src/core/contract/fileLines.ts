/** What became of each line of an order file. */
import {
  array,
  boolean,
  nullable,
  number,
  object,
  oneOf,
  optional,
  string,
  type Infer,
} from './fields';
import { product } from './product';

/** Every line of a file has exactly one. `blocked`: the product is known, and cannot be sold. */
export const LINE_STATUSES = [
  'ready',
  'adjusted',
  'noStock',
  'blocked',
  'unknown',
  'unreadable',
  'removed',
] as const;
export type LineStatus = (typeof LINE_STATUSES)[number];

export const lineFields = {
  /** The line's number in the file, which is also its id. A table beside another counts on from it. */
  line: number,
  /** As read: a barcode is padded to 14 digits. */
  code: nullable(string),
  quantity: nullable(number),
  /** The product's id, or `0000000`. */
  ddsCode: string,
  status: oneOf(...LINE_STATUSES),
  /** The units that confirming would ask for. A product's repeats are counted in its first line. */
  units: number,
  /** What was done to the line or is wrong with it, fit to show. */
  note: nullable(string),
};

export const draftRow = object({
  ...lineFields,
  /** The file's own words for the line. */
  text: string,
  description: nullable(string),
  product: nullable(product),
  /** The products to choose from, when the code or the name fits several. */
  candidates: array(product),
  /** What the buyer asked of the product, repeats included, before any rule. */
  wanted: nullable(number),
  /** The line that this one was added to. */
  repeats: nullable(number),
  /** What this line alone asks for. */
  lineQuantity: nullable(number),
  /** Its product has other lines, so `units` is not this line's alone. */
  isShared: boolean,
  /** How many of `units` there is stock for. */
  supplied: number,
  /** What the buyer has to answer: `quantity`, or `match` for a product that the file contradicts. */
  asks: nullable(string),
  /** What an unclear quantity could be. */
  quantityOptions: array(number),
  /** The file's own row, for a line of a table that stands beside another. */
  fileRow: nullable(number),
  /** For a line that names its product, which is then `description`: the text that finds its candidates. */
  searchText: optional(string),
  /** Its product is the one that the pharmacy chose for that name. */
  isRemembered: optional(boolean),
});
export type DraftRow = Infer<typeof draftRow>;

export const falta = object({
  line: number,
  /** The file's code, or the product's own where the buyer chose another. */
  code: nullable(string),
  /** The file's code, where it is not `code`. */
  inPlaceOf: optional(string),
  productName: string,
  /** Null where the file's quantity could not be read. */
  ordered: nullable(number),
  confirmed: number,
  missing: nullable(number),
  reason: string,
});
export type Falta = Infer<typeof falta>;
