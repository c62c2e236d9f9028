import { atom } from 'nanostores';

/** What the buyer is told of a confirmation that got no answer, until its order is found. */
export const $unanswered = atom<string | undefined>();
