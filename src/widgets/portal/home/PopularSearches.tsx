import { Search } from 'lucide';
import type { ReactElement } from 'react';
import { getPopularSearches } from '../../../core/contract/content';
import { row } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { hrefOf } from '../../ui/navigation';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { Section } from '../shell/Section';
import { chip } from './home.css';
import { homeText as text } from './messages';

export function PopularSearches(): ReactElement {
  return (
    <Section title={text.popular} lead={text.popularLead}>
      <Loaded from={useCall(getPopularSearches, {})}>
        {({ rowList }) =>
          rowList.length === 0 ? (
            <Empty icon={Search}>{text.noPopular}</Empty>
          ) : (
            <div className={row}>
              {rowList.map(({ searchText: q }) => (
                <Link key={q} to={hrefOf('/search', { All: true, q })} className={chip}>
                  <Icon shape={Search} size={13} />
                  {q}
                </Link>
              ))}
            </div>
          )
        }
      </Loaded>
    </Section>
  );
}
