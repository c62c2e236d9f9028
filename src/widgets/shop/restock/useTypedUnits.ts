/** The quantities that the buyer has typed over the suggested ones. */
import { useState } from 'react';
import { $kunnr } from '../../../core/auth/session';
import type { Suggestion } from '../../../core/contract/restock';
import { priceLine } from '../../../core/rules/price';
import { fitQuantity, parseQuantity } from '../../../core/rules/quantity';
import { readStored, writeStored } from '../../../core/storage';

interface Typed {
  text: string;
  /** What was suggested then. */
  suggested: number;
  typedAt: number;
}

export interface RestockLine {
  product: Suggestion;
  /** What its field shows, and the quantity that this is, if it is one. */
  text: string;
  wanted?: number;
  /** What the product's quantity rules make of `wanted`. */
  units: number;
}

interface TypedUnits {
  lines: RestockLine[];
  type(product: Suggestion, text: string): void;
}

/** A quantity is meant for today's orders, and not for the next time that the product is suggested. */
const KEPT_FOR = 12 * 60 * 60_000;

/** They outlast a reload, and a look at another tab of the cart. */
export function useTypedUnits(products: readonly Suggestion[]): TypedUnits {
  const [name] = useState(`restock:${$kunnr.get()}`);
  const [typed, setTyped] = useState(() => {
    const stored = readStored<[string, Typed][]>(name, 'sessionStorage') ?? [];
    return new Map(stored.filter(([, { typedAt }]) => Date.now() - typedAt < KEPT_FOR));
  });

  function type({ id, suggested }: Suggestion, text: string): void {
    const next = new Map(typed).set(id, { text, suggested, typedAt: Date.now() });
    writeStored(name, [...next], 'sessionStorage');
    setTyped(next);
  }

  return { lines: products.map((product) => lineOf(product, typed.get(product.id))), type };
}

/** In centavos, at the offer that the cart's whole line would reach. */
export function netOf({ product, units }: RestockLine): number {
  return priceLine(product, product.cartUnits + units, units).net;
}

function lineOf(product: Suggestion, typed?: Typed): RestockLine {
  const text = typed ? textAfter(typed, product) : String(product.suggested);
  const wanted = text.trim() ? parseQuantity(text) : 0;
  const { cartUnits } = product;
  const units = wanted ? fitQuantity(cartUnits + wanted, product).quantity - cartUnits : 0;
  return { product, text, wanted, units: Math.max(0, units) };
}

/**
 * Units that have reached the cart or an order since come off what was typed. Otherwise 6 typed
 * over a suggested 10 would still read 6 once they were added, and could be added again.
 */
function textAfter({ text, suggested }: Typed, product: Suggestion): string {
  const units = parseQuantity(text);
  const covered = suggested - product.suggested;
  return units && covered > 0 ? String(Math.max(0, units - covered)) : text;
}
