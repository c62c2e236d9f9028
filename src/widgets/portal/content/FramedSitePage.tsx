import { useStore } from '@nanostores/react';
import { Globe, ExternalLink as OpenIcon } from 'lucide';
import type { ReactElement } from 'react';
import {
  getExternalLink,
  getGpsFarma,
  type ExternalLink,
  type FRAMED_KEYS,
} from '../../../core/contract/content';
import type { Endpoint } from '../../../core/contract/endpoint';
import { $generalStatus } from '../../../core/stores/portal';
import { panel } from '../../ui/base.css';
import { variants } from '../../ui/Button.css';
import { Icon } from '../../ui/Icon';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { addressOf } from './addressOf';
import { frame } from './content.css';
import { contentText as text } from './messages';

type SiteKey = (typeof FRAMED_KEYS)[number];

/** The site can work as itself, but cannot take the portal's window elsewhere. */
const SANDBOX = 'allow-scripts allow-same-origin allow-forms allow-popups allow-downloads';

/** `/marketplace`, `/gpsfarma` and `/bonusfarma`: each path is its link's key. */
export function FramedSitePage(): ReactElement {
  const key = usePlace().route.slice(1) as SiteKey;
  const isOff = useStore($generalStatus).data?.modules[key] === false;
  if (!isOff) return <Site siteKey={key} />;
  return (
    <Page title={areaText[key]}>
      <div className={panel}>
        <Empty icon={Globe}>{text.noSite}</Empty>
      </div>
    </Page>
  );
}

function Site({ siteKey: key }: { siteKey: SiteKey }): ReactElement {
  const source: Endpoint<unknown, ExternalLink> =
    key === 'gpsfarma' ? getGpsFarma : getExternalLink;
  const link = useCall(source as typeof getExternalLink, { key });
  const address = link.data && addressOf(link.data);
  const openApart = address && (
    <a href={address} target="_blank" rel="noreferrer" className={variants.secondary}>
      <Icon shape={OpenIcon} />
      {text.openApart}
    </a>
  );
  return (
    <Page title={areaText[key]} lead={link.data?.description} actions={openApart}>
      <Loaded from={link}>
        {({ title }) => (
          <iframe
            title={title}
            src={address}
            sandbox={SANDBOX}
            referrerPolicy="no-referrer"
            className={`${panel} ${frame}`}
          />
        )}
      </Loaded>
    </Page>
  );
}
