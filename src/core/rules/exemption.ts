/** Goods that are exempt from IVA and goods that are taxed at 0% cost the same, and are invoiced apart. */
export function isExempt(product: { taxRate: number; isZeroRated: boolean }): boolean {
  return product.taxRate === 0 && !product.isZeroRated;
}
