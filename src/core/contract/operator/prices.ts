/** The guard on price lists, and undoing one. */
import { endpoint, SETS } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { READS, reason, seenVersion, WRITES } from './shared';

const limits = {
  /** A larger fall or rise in one step is held. */
  fallPercent: integer(1, 100),
  risePercent: integer(1, 1_000_000),
};

export const showPriceGuard = endpoint({
  id: 'showPriceGuard',
  ...READS,
  method: 'GET',
  path: 'operator/v1/prices',
  rights: ['catalogue.read'],
  request: object({}),
  response: object({
    limits: object({ ...limits, version: string }),
    held: number,
    /** The last import that changed or held a price. Its `version` is that of the held prices too. */
    lastImport: nullable(
      object({
        version: string,
        importedAt: string,
        day: string,
        changed: number,
        isUndone: boolean,
      }),
    ),
  }),
});

export const setPriceLimits = endpoint({
  id: 'setPriceLimits',
  note: 'From the next list on.',
  ...WRITES,
  method: 'PUT',
  path: 'operator/v1/prices/limits',
  rights: ['catalogue.edit'],
  refreshes: 'No pharmacy sees the limits.',
  repeats: SETS,
  request: object({
    fallPercent: optional(limits.fallPercent),
    risePercent: optional(limits.risePercent),
    version: seenVersion,
  }),
  response: object(limits),
});

const heldPrice = object({
  idProduct: string,
  productName: string,
  day: string,
  lastPrice: number,
  price: number,
});
export type HeldPrice = Infer<typeof heldPrice>;

export const searchHeldPrices = endpoint({
  id: 'searchHeldPrices',
  ...READS,
  method: 'POST',
  path: 'operator/v1/prices/held/search',
  rights: ['catalogue.read'],
  request: object({ pageSetting: optional(pageSetting) }),
  response: list(heldPrice),
});

const decision = {
  ...WRITES,
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: 'A decided price is no longer held.',
  /** Without `codes`, every held price. */
  request: object({ codes: optional(array(text(40))), version: seenVersion, reason }),
  response: object({ count: number }),
} as const;

export const acceptPrices = endpoint({
  id: 'acceptPrices',
  note: 'Puts held prices on sale.',
  ...decision,
  path: 'operator/v1/prices/held/accept',
});

export const discardPrices = endpoint({
  id: 'discardPrices',
  note: 'Drops held prices. A list that repeats one has it held again.',
  ...decision,
  path: 'operator/v1/prices/held/discard',
});

export const undoPriceImport = endpoint({
  id: 'undoPriceImport',
  note: 'Puts back the prices that the last price import replaced, but for those edited since.',
  ...WRITES,
  path: 'operator/v1/prices/undo',
  rights: ['catalogue.edit'],
  refreshes: ['catalogue'],
  repeats: 'Only the last import is undone, and only once.',
  request: object({ version: seenVersion, reason }),
  response: object({ restored: number, kept: number, repeated: boolean }),
});
