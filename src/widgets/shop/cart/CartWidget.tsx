import type { ReactElement } from 'react';
import { AccountLine } from '../../ui/AccountLine';
import { BranchBar } from '../branch/BranchSwitcher';
import { Cart, type CartProps } from './Cart';

export type { CartProps };

/** The cart on a partner's page, which has no other place to choose a branch or to sign out. */
export function CartWidget(props: CartProps): ReactElement {
  return <Cart {...props} header={<BranchBar />} footer={<AccountLine />} />;
}
