import { ChevronRight, Newspaper } from 'lucide';
import type { ReactElement } from 'react';
import { getArticle, listArticles } from '../../../core/contract/content';
import { formatLongDate } from '../../../core/rules/format';
import { DEFAULT_PAGE_SIZE } from '../../../core/rules/paging';
import { panel, small } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { Link } from '../../ui/Link';
import { edgeToEdge } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Markup } from '../../ui/Markup';
import { prose } from '../../ui/Markup.css';
import { hrefOf } from '../../ui/navigation';
import { Pager } from '../../ui/Pager';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { usePlace } from '../../ui/useNavigation';
import { useLastPage, usePage } from '../../ui/usePage';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { narrow, rowItem, rows } from '../shell/Section.css';
import {} from './content.css';
import { contentText as text } from './messages';

export function EsenciaPage(): ReactElement {
  const { id, page } = usePlace().search;
  return id ? <Article key={id} id={id} backTo={hrefOf('/esencia', { page })} /> : <Articles />;
}

function Articles(): ReactElement {
  const paging = usePage();
  const { page } = paging;
  const articles = useCall(listArticles, { take: DEFAULT_PAGE_SIZE, skip: page });
  useLastPage(paging, articles, DEFAULT_PAGE_SIZE);
  return (
    <Page title={areaText.esencia} lead={text.esenciaLead}>
      <div className={narrow}>
        <div className={`${panel} ${edgeToEdge}`}>
          <Loaded from={articles}>
            {({ rowList, totalRows }) =>
              totalRows === 0 ? (
                <Empty icon={Newspaper}>{text.noArticles}</Empty>
              ) : (
                <>
                  <ul className={rows}>
                    {rowList.map(({ id, title, summary, publishedOn }) => (
                      <li key={id}>
                        <Link
                          to={hrefOf('/esencia', { id, page: page > 1 && page })}
                          className={rowItem}
                        >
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
                  <Pager {...paging} pageSize={DEFAULT_PAGE_SIZE} totalRows={totalRows} />
                </>
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}

function Article({ id, backTo }: { id: string; backTo: string }): ReactElement {
  const called = useCall(getArticle, { id });
  const article = called.data?.data[0];
  return (
    <Page
      title={article?.title ?? areaText.esencia}
      lead={article && formatLongDate(article.publishedOn)}
      back={{ to: backTo, label: areaText.esencia }}
    >
      <div className={narrow}>
        <article className={`${panel} ${prose}`}>
          <Loaded from={called}>{() => <Markup html={article?.body ?? ''} />}</Loaded>
        </article>
      </div>
    </Page>
  );
}
