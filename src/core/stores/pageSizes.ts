import { atom } from 'nanostores';
import { DEFAULT_PAGE_SIZE } from '../rules/paging';

/** Rows to a page, in lists and in the cart. */
export const $pageSizes = atom({ list: DEFAULT_PAGE_SIZE, cart: DEFAULT_PAGE_SIZE });
