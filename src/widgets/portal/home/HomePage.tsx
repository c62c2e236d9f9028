import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $kunnr, $session, mayDo } from '../../../core/auth/session';
import { fill } from '../../../core/messages';
import { formatKunnr } from '../../../core/rules/format';
import { $generalStatus } from '../../../core/stores/portal';
import { $userConfig } from '../../../core/stores/userConfig';
import { portalText } from '../messages';
import { Page } from '../shell/Page';
import { columns } from '../shell/Section.css';
import { Banners } from './Banners';
import { Cutoffs } from './Cutoffs';
import { HomeOffers } from './HomeOffers';
import { LatestArticles } from './LatestArticles';
import { homeText as text } from './messages';
import { PopularSearches } from './PopularSearches';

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
      <Banners />
      <div className={columns}>
        <Cutoffs />
        {mayDo('comprar:Consultar') && <PopularSearches />}
        {modules?.esencia && <LatestArticles />}
      </div>
      {mayDo('comprar:Consultar') && <HomeOffers />}
    </Page>
  );
}
