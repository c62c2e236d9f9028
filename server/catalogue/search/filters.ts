import { eq, isNotNull, type SQL } from 'drizzle-orm';
import type { SearchRequest } from '../../../src/core/contract/search';
import { isOnOffer, type AnyViewer } from '../offers/inForce';
import { products } from '../tables';

export const DIMENSIONS = {
  lab: products.lab,
  sector: products.sector,
  categoria: products.category,
  subcategoria: products.subcategory,
  segmento: products.segment,
  subsegmento: products.subsegment,
  grupoImperdible: products.unmissableGroup,
};

const FLAGS = {
  news: products.isNew,
  fragrance: products.isFragrance,
  healthy: products.isHealthy,
};

/** The conditions on `products` that a search asks for, its text aside. */
export function filtersOf(request: SearchRequest, viewer: AnyViewer): SQL[] {
  const filters: SQL[] = [];
  for (const [name, column] of Object.entries(DIMENSIONS)) {
    const value = request[name as keyof typeof DIMENSIONS];
    if (value) filters.push(eq(column, value));
  }
  for (const [name, column] of Object.entries(FLAGS)) {
    if (request[name as keyof typeof FLAGS]) filters.push(eq(column, true));
  }
  if (request.SearchType === 'Unmissable') filters.push(isNotNull(products.unmissableGroup));
  if (request.SearchType === 'Offers') filters.push(isOnOffer(viewer));
  return filters;
}
