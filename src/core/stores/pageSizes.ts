import { computed } from 'nanostores';
import { $session } from '../auth/session';
import { DEFAULT_PAGE_SIZE } from '../rules/paging';

/** Rows to a page: in lists, in the cart, and in the pharmacy's own users and linked codes. */
export const $pageSizes = computed($session, (session) => ({
  list: DEFAULT_PAGE_SIZE,
  cart: DEFAULT_PAGE_SIZE,
  own: DEFAULT_PAGE_SIZE,
  ...session?.pageSizes,
}));
