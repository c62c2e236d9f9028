import type { ReactElement } from 'react';
import { cartViewText } from '../../shop/cart/messages';
import { ExtraTab } from '../../shop/extras/ExtraTab';
import { restockText as text } from '../../shop/restock/messages';
import { panel } from '../../ui/base.css';
import { divided } from '../../ui/lists.css';
import { Tabs } from '../../ui/Tabs';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { Page } from '../shell/Page';

/** The cart's tabs of suggestions and faltas, with the page's whole width and addresses of their own. */
export function RestockPage(): ReactElement {
  const { navigate } = useNavigation();
  const view = usePlace().search.view === 'missing' ? 'missing' : 'suggested';
  return (
    <Page title={text.title} lead={text.lead}>
      <div className={panel}>
        <Tabs
          label={text.title}
          items={[
            ['suggested', cartViewText.suggested],
            ['missing', cartViewText.missing],
          ]}
          selected={view}
          onSelect={(key) => navigate(`/restock?view=${key}`)}
        />
        <div role="tabpanel" className={divided}>
          <ExtraTab tab={view} isPage onSent={() => navigate('/cart')} />
        </div>
      </div>
    </Page>
  );
}
