/** Money is whole centavos in arithmetic and in the database, and pesos on the wire. */
export function toCentavos(pesos: number): number {
  return Math.round(pesos * 100);
}

export function toPesos(centavos: number): number {
  return centavos / 100;
}

/** A percentage (with up to two decimals) of an amount, rounded half up to the centavo. */
export function percentOf(centavos: number, percentage: number): number {
  // The product can pass 2^53, where floating point would lose the last centavo.
  return Number((BigInt(centavos) * BigInt(Math.round(percentage * 100)) + 5000n) / 10000n);
}
