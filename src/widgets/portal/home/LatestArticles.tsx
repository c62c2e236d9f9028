import type { ReactElement } from 'react';
import { listArticles } from '../../../core/contract/content';
import { formatLongDate } from '../../../core/rules/format';
import { small } from '../../ui/base.css';
import { Link } from '../../ui/Link';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { Section } from '../shell/Section';
import { rowItem, rows } from '../shell/Section.css';
import { homeText as text } from './messages';

export function LatestArticles(): ReactElement {
  return (
    <Section title={text.news} action={<Link to="/esencia">{text.allNews}</Link>} isFlush>
      <Loaded from={useCall(listArticles, { take: 3 })}>
        {({ rowList }) => (
          <ul className={rows}>
            {rowList.map(({ id, title, publishedOn }) => (
              <li key={id}>
                <Link to={`/esencia?id=${id}`} className={rowItem}>
                  <div>
                    <strong>{title}</strong>
                    <p className={small}>{formatLongDate(publishedOn)}</p>
                  </div>
                </Link>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
