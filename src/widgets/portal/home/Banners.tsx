import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement, type ReactNode } from 'react';
import type { Banner } from '../../../core/contract/content';
import { fill } from '../../../core/messages';
import { $banners, loadBanner, loadFirstBanners, nextPageOf } from '../../../core/stores/banners';
import { Link } from '../../ui/Link';
import { banner as bannerStyle, dot, dots, picture } from './home.css';
import { homeText as text } from './messages';

/** One banner at a time. It moves only when asked, so that a click never lands on another banner. */
export function Banners(): ReactNode {
  useSignals();
  const banners = useStore($banners);
  const chosen = useSignal(1);
  const isWaiting = useSignal(!banners);
  const shown = banners?.find(({ pagina }) => pagina === chosen.value) ?? banners?.[0];
  const next = shown && nextPageOf(shown);
  useEffect(() => void loadFirstBanners().then(() => (isWaiting.value = false)), [isWaiting]);
  useEffect(() => void (next && loadBanner(next)), [next]);

  async function show(page: number): Promise<void> {
    await loadBanner(page);
    // If it did not come, the one on screen stays.
    if ($banners.get()?.some(({ pagina }) => pagina === page)) chosen.value = page;
  }

  if (!shown) return isWaiting.value && !banners && <div className={bannerStyle} />;
  return (
    <section aria-label={text.banners} className={bannerStyle}>
      <Picture banner={shown} />
      {shown.cantidadPaginas > 1 && (
        <div className={dots}>
          {shown.paginasIds.map((page) => (
            <button
              key={page}
              type="button"
              className={dot}
              aria-label={fill(text.banner, { page, count: shown.cantidadPaginas })}
              aria-current={page === shown.pagina}
              onClick={() => show(page)}
            />
          ))}
        </div>
      )}
    </section>
  );
}

function Picture({ banner: { name, imagenes } }: { banner: Banner }): ReactElement {
  const { url, link } = imagenes[0] ?? {};
  const image = <img src={url} alt={name} className={picture} />;
  if (link && /^\/\w/.test(link)) return <Link to={link}>{image}</Link>;
  if (!link?.startsWith('https://')) return image;
  return (
    <a href={link} target="_blank" rel="noreferrer">
      {image}
    </a>
  );
}
