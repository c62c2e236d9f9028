import type { Tally } from '../../platform/imports/Tally';
import type { PriceGuard } from '../prices/PriceGuard';
import type { Calendar } from './planPrice';
import type { PriceList } from './priceLists';
import type { ProductChanges } from './productChanges';

/** What an import carries from one batch to the next. */
export interface Planning {
  scheme: string;
  /** Whether a row with a new code may join the product of its Alfabeta number or barcode. */
  joins: boolean;
  /** The Alfabeta numbers that the file's rows have taken. */
  alfabetas: Set<string>;
  guard: PriceGuard;
  calendar: Calendar;
  list: PriceList;
  tally: Tally;
  changes: ProductChanges;
  /** The last id given to a new product. */
  lastId: number;
  /** The row that is about each existing product. */
  rowOf: Map<number, number>;
  /** The product of each row that has a stock figure. A list older than its price changes nothing in it. */
  plannedRows: Map<number, { id: number; isOlder?: boolean; isCounted?: boolean }>;
}
