/**
 * What a page may be showing, and should ask for again when it changes. `lists` are a pharmacy's saved
 * lists, favourites, linked codes and missing items. `user` is one's own profile and settings.
 */
export type Topic =
  | 'cart'
  | 'draft'
  | 'lists'
  | 'catalogue'
  | 'status'
  | 'orders'
  | 'returns'
  | 'receiving'
  | 'payments'
  | 'notifications'
  | 'user'
  | 'users'
  | 'content';
