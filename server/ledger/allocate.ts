/** What is left of a document, in centavos and above zero. */
interface Remainder {
  id: number;
  amount: number;
}

export interface Allocation {
  creditId: number;
  debitId: number;
  amount: number;
}

/**
 * Applies credits to debits until one side runs out: first as `wanted` asks, as far as both
 * documents allow, and then each in the order given.
 */
export function allocate(
  credits: readonly Remainder[],
  debits: readonly Remainder[],
  wanted: readonly Allocation[] = [],
): Allocation[] {
  const left = new Map([...credits, ...debits].map(({ id, amount }) => [id, amount]));
  const leftOf = (id: number): number => left.get(id) ?? 0;
  const made = new Map<string, Allocation>();

  function apply(creditId: number, debitId: number, most: number): void {
    const amount = Math.min(most, leftOf(creditId), leftOf(debitId));
    if (amount <= 0) return;
    for (const id of [creditId, debitId]) left.set(id, leftOf(id) - amount);
    const pair = `${creditId} ${debitId}`;
    made.set(pair, { creditId, debitId, amount: amount + (made.get(pair)?.amount ?? 0) });
  }

  for (const { creditId, debitId, amount } of wanted) apply(creditId, debitId, amount);
  for (const credit of credits) {
    for (const debit of debits) {
      if (leftOf(credit.id) === 0) break;
      apply(credit.id, debit.id, Infinity);
    }
  }
  return [...made.values()];
}
