import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactElement, type RefObject } from 'react';
import { $kunnr } from '../../../core/auth/session';
import { useSearch } from '../../shop/search/useSearch';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { lazyView } from '../../ui/lazyView';
import { Link } from '../../ui/Link';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import type { Area } from '../Area';
import { portalText as text } from '../messages';
import { AccountNotices } from './AccountNotices';
import { AreaView } from './AreaView';
import { BrandMark } from './BrandMark';
import { Footer } from './Footer';
import { Menu } from './Menu';
import { SearchContext } from './PortalSearch';
import { column, content, home, layout, side, skipLink } from './shell.css';
import { TopBar } from './TopBar';
import { useOpenPlacedOrder } from './useOpenPlacedOrder';
import { VersionNotice } from './VersionNotice';

const FollowAddress = lazyView(
  async () => (await import('../navigation/FollowAddress')).FollowAddress,
);

/** What surrounds every signed-in screen. */
export function Shell({ area }: { area: Area }): ReactElement {
  const search = useSearch();
  const { routing } = useNavigation();
  const kunnr = useStore($kunnr);
  const main = useRef<HTMLElement>(null);
  useFocusOnNewPage(main, search.box);
  useOpenPlacedOrder();
  const named = usePlace().search.kunnr?.padStart(10, '0');
  const otherBranch = named === kunnr ? undefined : named;
  return (
    <SearchContext.Provider value={search}>
      <div className={layout}>
        <a
          href="#contenido"
          className={skipLink}
          onClick={(event) => {
            // The browser cannot find a fragment inside a shadow root.
            event.preventDefault();
            main.current?.focus();
          }}
        >
          {text.skip}
        </a>
        <div className={side}>
          <Link to="/home" className={home} aria-label={text.goHome}>
            <BrandMark />
          </Link>
          <Menu current={area} />
        </div>
        <div className={column}>
          <TopBar area={area} />
          <main ref={main} id="contenido" tabIndex={-1} className={content}>
            <AccountNotices />
            <ErrorBoundary>
              <FollowAddress otherBranch={otherBranch} main={main} />
            </ErrorBoundary>
            {routing === 'history' && <VersionNotice />}
            <ErrorBoundary key={`${area.paths[0]} ${kunnr}`}>
              {!otherBranch && <AreaView area={area} />}
            </ErrorBoundary>
          </main>
          <Footer hidesUpdatedAt={area.hidesUpdatedAt} />
        </div>
      </div>
    </SearchContext.Provider>
  );
}

/** A new page starts at its top and takes the focus, unless the user is typing a search. */
function useFocusOnNewPage(
  main: RefObject<HTMLElement | null>,
  box: RefObject<Element | null>,
): void {
  const { routing } = useNavigation();
  const { path } = usePlace();
  const previous = useRef(path);
  useEffect(() => {
    if (previous.current === path) return;
    previous.current = path;
    if (routing === 'history') scrollTo(0, 0);
    const root = main.current?.getRootNode() as ShadowRoot;
    const isTyping = !!box.current && root.activeElement === box.current;
    // A host that changes `path` keeps its own focus.
    const isOurs = routing === 'history' || !!root.activeElement;
    if (!isTyping && isOurs && !main.current?.contains(root.activeElement)) {
      main.current?.focus({ preventScroll: true });
    }
  }, [main, box, routing, path]);
}
