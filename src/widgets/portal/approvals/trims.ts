import type { Lowered } from '../../../core/checkout/reviseOrder';
import type { ReviewedLine } from '../../../core/contract/approvals';
import { faultOfLowering, type QuantityFault } from '../../../core/rules/previewChange';
import { parseQuantity } from '../../../core/rules/quantity';

// The quantities that an approver types over a waiting order's.

/** By product id. */
export type Typed = Partial<Record<string, string>>;

export interface Trims {
  /** Only the valid ones that differ from what was asked. */
  lines: Lowered[];
  faults: Map<string, QuantityFault>;
}

export function readTrims(asked: readonly ReviewedLine[], typed: Typed): Trims {
  const trims: Trims = { lines: [], faults: new Map() };
  for (const line of asked) {
    const { idProduct } = line;
    const quantity = parseQuantity(typed[idProduct] ?? String(line.asked));
    if (quantity === line.asked) continue;
    const fault = quantity
      ? faultOfLowering({ ...line, ordered: line.asked }, quantity)
      : undefined;
    if (fault || quantity === undefined) trims.faults.set(idProduct, fault ?? 'unreadable');
    else trims.lines.push({ idProduct, quantity });
  }
  return trims;
}
