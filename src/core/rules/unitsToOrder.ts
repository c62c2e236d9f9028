/** A reminder is kept with the cart, but is not ordered. */
export function unitsToOrder(line: { cartUnits: number; isReminder: boolean }): number {
  return line.isReminder ? 0 : line.cartUnits;
}
