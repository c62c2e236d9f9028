import { createFetch } from 'ofetch';

/** Lighter than the package's ready-made one. It looks `fetch` up at each call, as a host may wrap it later. */
export const ofetch = createFetch({ fetch: (...request) => fetch(...request) });
