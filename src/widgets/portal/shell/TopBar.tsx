import { Menu as MenuIcon } from 'lucide';
import type { ReactElement } from 'react';
import { NotificationsDropdown } from '../../notifications/NotificationsDropdown';
import { BranchSwitcher } from '../../shop/branch/BranchSwitcher';
import { Cart } from '../../shop/cart/Cart';
import { Dropdown } from '../../ui/Dropdown';
import { ErrorBoundary } from '../../ui/ErrorBoundary';
import { Link } from '../../ui/Link';
import { useNavigation } from '../../ui/useNavigation';
import type { Area } from '../Area';
import { portalText as text } from '../messages';
import { useMayEnter } from './AreaView';
import { Menu } from './Menu';
import { PortalOrderTools } from './PortalOrderTools';
import { PortalSearch } from './PortalSearch';
import { ProfileMenu } from './ProfileMenu';
import { branch, cartSlot, phoneMenu, searchTools, topBar, userTools } from './TopBar.css';

export function TopBar({ area }: { area: Area }): ReactElement {
  const { navigate } = useNavigation();
  const mayEnter = useMayEnter();
  const mayBuy = mayEnter({ needs: ['comprar:Consultar'] });
  const CartButton = mayEnter(area) && area.CartButton;
  return (
    <header className={topBar}>
      <div className={phoneMenu}>
        <Dropdown icon={MenuIcon} label={text.menu} width={280}>
          {(close) => <Menu current={area} onChoose={close} />}
        </Dropdown>
      </div>
      {mayBuy && (
        <div className={searchTools}>
          <PortalSearch />
          <PortalOrderTools />
        </div>
      )}
      <div className={userTools}>
        <BranchSwitcher className={branch} />
        <ErrorBoundary>
          <NotificationsDropdown Link={Link} />
        </ErrorBoundary>
        <ProfileMenu />
        <div className={cartSlot}>
          <ErrorBoundary>
            {CartButton ? (
              <CartButton />
            ) : (
              mayBuy && <Cart mode="dropdown" onShowAll={() => navigate('/cart')} />
            )}
          </ErrorBoundary>
        </div>
      </div>
    </header>
  );
}
