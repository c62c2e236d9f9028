/** The home page's banners. Each carries its image, so they load a page at a time and are kept. */
import { atom } from 'nanostores';
import { call } from '../api/call';
import { getBanner, type Banner } from '../contract/content';

interface LoadedBanner extends Banner {
  loadedAt: number;
}

const FIRST_PAGES = [1, 3];
const FRESH_FOR = 10 * 60_000;

/** In page order. Undefined until the gateway has answered. */
export const $banners = atom<readonly LoadedBanner[] | undefined>();

const asked = new Map<number, Promise<void>>();

/** A failure changes nothing: the home page is as useful without a banner. */
export function loadBanner(page: number): Promise<void> {
  const known = $banners.get()?.find(({ pagina }) => pagina === page);
  if (known && Date.now() - known.loadedAt < FRESH_FOR) return Promise.resolve();
  const loading =
    asked.get(page) ??
    call(getBanner, { pagina: page })
      .then(place, () => undefined)
      .finally(() => asked.delete(page));
  asked.set(page, loading);
  return loading;
}

export function loadFirstBanners(): Promise<unknown> {
  return Promise.all(FIRST_PAGES.map(loadBanner));
}

/** The page that follows this one, if any. */
export function nextPageOf({ pagina, paginasIds }: Banner): number | undefined {
  return paginasIds.toSorted((one, other) => one - other).find((id) => id > pagina);
}

function place(banner: Banner): void {
  const others = ($banners.get() ?? []).filter(
    ({ pagina }) => pagina !== banner.pagina && banner.paginasIds.includes(pagina),
  );
  const added = banner.imagenes.length > 0 ? [{ ...banner, loadedAt: Date.now() }] : [];
  $banners.set([...others, ...added].sort((one, other) => one.pagina - other.pagina));
}
