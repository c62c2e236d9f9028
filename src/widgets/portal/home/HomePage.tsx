import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $kunnr, $session, mayDo } from '../../../core/auth/session';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $generalStatus } from '../../../core/stores/portal';
import { $userConfig } from '../../../core/stores/userConfig';
import { stack } from '../../ui/base.css';
import { portalText } from '../messages';
import { Page } from '../shell/Page';
import { Banners } from './Banners';
import { DAY_CARDS, WATCH_CARDS, type Card } from './cards';
import { halves } from './home.css';
import { HomeOffers } from './HomeOffers';
import { LatestArticles } from './LatestArticles';
import { homeText as text } from './messages';
import { PopularSearches } from './PopularSearches';
import { dayCards, watchCards } from './work.css';

export function HomePage(): ReactElement {
  const session = useStore($session);
  const kunnr = useStore($kunnr) ?? '';
  const config = useStore($userConfig).data;
  const modules = useStore($generalStatus).data?.modules;
  const name = config?.profile.firstname ?? session?.name.split(' ')[0] ?? '';
  const pharmacy = config?.pharmacies.find((own) => own.kunnr === kunnr)?.name;
  const customer = fill(portalText.customer, { kunnr: formatKunnr(kunnr) });
  return (
    <Page
      title={fill(text.greeting, { name })}
      lead={[customer, pharmacy].filter(Boolean).join(' · ')}
    >
      <div className={stack}>
        <Cards cards={DAY_CARDS} className={dayCards} />
        <Cards cards={WATCH_CARDS} className={watchCards} />
      </div>
      <div className={halves}>
        <div className={stack}>
          <Banners />
          {mayDo('comprar:Consultar') && <PopularSearches />}
        </div>
        {modules?.esencia && <LatestArticles />}
      </div>
      {mayDo('comprar:Consultar') && <HomeOffers />}
    </Page>
  );
}

/** A permitted card is there even with nothing to say, so that each is always in the same place. */
function Cards({ cards, className }: { cards: readonly Card[]; className: string }): ReactElement {
  return (
    <div className={className}>
      {cards.map(({ needs, View }, index) => (!needs || mayDo(...needs)) && <View key={index} />)}
    </div>
  );
}
