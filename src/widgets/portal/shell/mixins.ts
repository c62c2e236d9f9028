/** Pieces of style that the portal's `.css.ts` files share. */

/** The portal is too narrow for its side menu. */
export const PHONE = '(max-width:899px)';

export const notPrinted = { '@media': { print: { display: 'none' } } } as const;
