import { ChevronRight, Newspaper } from 'lucide';
import type { ReactElement } from 'react';
import { getArticle, listArticles } from '../../../core/contract/content';
import { formatLongDate } from '../../../core/rules/format';
import { DEFAULT_PAGE_SIZE } from '../../../core/rules/paging';
import { panel, small } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { edgeToEdge } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { areaText } from '../messages';
import { Link } from '../navigation/Link';
import { useNavigation, usePlace } from '../navigation/useNavigation';
import { Page } from '../shell/Page';
import { narrow, rowItem, rows } from '../shell/Section.css';
import { prose } from './content.css';
import { Markup } from './Markup';
import { contentText as text } from './messages';

export function EsenciaPage(): ReactElement {
  const { id, page = '' } = usePlace().search;
  if (id) return <Article key={id} id={id} />;
  return <Articles page={/^[1-9]\d{0,4}$/.test(page) ? Number(page) : 1} />;
}

function Articles({ page }: { page: number }): ReactElement {
  const { navigate } = useNavigation();
  const articles = useCall(listArticles, { take: DEFAULT_PAGE_SIZE, skip: page });
  return (
    <Page title={areaText.esencia} lead={text.esenciaLead}>
      <div className={narrow}>
        <div className={`${panel} ${edgeToEdge}`}>
          <Loaded from={articles}>
            {({ rowList, totalRows }) =>
              rowList.length === 0 ? (
                <Empty icon={Newspaper}>{text.noArticles}</Empty>
              ) : (
                <>
                  <ul className={rows}>
                    {rowList.map(({ id, title, summary, publishedOn }) => (
                      <li key={id}>
                        <Link to={`/esencia?id=${id}`} className={rowItem}>
                          <div>
                            <p className={small}>{formatLongDate(publishedOn)}</p>
                            <h2>{title}</h2>
                            <p>{summary}</p>
                          </div>
                          <Icon shape={ChevronRight} />
                        </Link>
                      </li>
                    ))}
                  </ul>
                  <Pager
                    page={page}
                    pageSize={DEFAULT_PAGE_SIZE}
                    totalRows={totalRows}
                    onPage={(next) => navigate(`/esencia?page=${next}`)}
                  />
                </>
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

function Article({ id }: { id: string }): ReactElement {
  const called = useCall(getArticle, { id });
  const article = called.data?.data[0];
  return (
    <Page
      title={article?.title ?? areaText.esencia}
      lead={article && formatLongDate(article.publishedOn)}
      back={{ to: '/esencia', label: areaText.esencia }}
    >
      <div className={narrow}>
        <article className={`${panel} ${prose}`}>
          <Loaded from={called}>{() => <Markup html={article?.body ?? ''} />}</Loaded>
        </article>
      </div>
    </Page>
  );
}
