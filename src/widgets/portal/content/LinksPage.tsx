import { ExternalLink, Link2 } from 'lucide';
import type { ReactElement } from 'react';
import { listExternalLinks } from '../../../core/contract/content';
import { panel, small } from '../../ui/base.css';
import { Icon } from '../../ui/Icon';
import { edgeToEdge } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { narrow, rowItem, rows } from '../shell/Section.css';
import { addressOf } from './addressOf';
import { contentText as text } from './messages';

export function LinksPage(): ReactElement {
  return (
    <Page title={areaText.links} lead={text.linksLead}>
      <div className={narrow}>
        <div className={`${panel} ${edgeToEdge}`}>
          <Loaded from={useCall(listExternalLinks, {})}>
            {({ rowList }) =>
              rowList.length === 0 ? (
                <Empty icon={Link2}>{text.noLinks}</Empty>
              ) : (
                <ul className={rows}>
                  {rowList.map((link) => (
                    <li key={link.key}>
                      <a
                        href={addressOf(link)}
                        target="_blank"
                        rel="noreferrer"
                        className={rowItem}
                      >
                        <div>
                          <strong>{link.title}</strong>
                          <p className={small}>{link.description}</p>
                        </div>
                        <Icon shape={ExternalLink} />
                      </a>
                    </li>
                  ))}
                </ul>
              )
            }
          </Loaded>
        </div>
      </div>
    </Page>
  );
}
