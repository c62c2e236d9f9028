import type { SearchRequest } from '../contract/search';

export const MIN_SEARCH_LENGTH = 3;

/** A search needs three characters, or no text and some filter. */
export function isSearchable(request: SearchRequest): boolean {
  const { length } = (request.searchText ?? '').trim();
  if (length > 0) return length >= MIN_SEARCH_LENGTH;
  return [
    request.SearchType && request.SearchType !== 'All',
    request.grupoImperdible,
    request.lab,
    request.sector,
    request.categoria,
    request.subcategoria,
    request.segmento,
    request.subsegmento,
    request.news,
    request.fragrance,
    request.healthy,
  ].some(Boolean);
}

/** The best match comes first when there is a text, and no sort is asked for. */
export function isRanked({
  searchText,
  propertyName,
  orderType,
  bestFirst,
}: SearchRequest): boolean {
  return !!searchText?.trim() && (bestFirst ?? !(propertyName ?? orderType));
}
