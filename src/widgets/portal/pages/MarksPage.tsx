import type { ReactElement } from 'react';
import { FavoritesView } from '../../shop/marks/FavoritesView';
import { LinksView } from '../../shop/marks/LinksView';
import { marksText as text } from '../../shop/marks/messages';
import { panel } from '../../ui/base.css';
import { edgeToEdge } from '../../ui/lists.css';
import { usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

/** `/user/favorites` and `/user/materials`. */
export function MarksPage(): ReactElement {
  const back = { to: '/user', label: areaText.profile };
  return usePlace().route === '/user/favorites' ? (
    <Page title={text.favorites} lead={text.favoritesLead} back={back}>
      <div className={`${panel} ${edgeToEdge}`}>
        <FavoritesView />
      </div>
    </Page>
  ) : (
    <Page title={text.links} lead={text.linksLead} back={back}>
      <div className={panel}>
        <LinksView />
      </div>
    </Page>
  );
}
