/**
 * The product codes that each widget or subscriber shows. They are noted before their code has
 * loaded, so whichever starts first can ask for them all.
 */
export const shownCodes = new Map<object, string | readonly string[] | undefined>();
