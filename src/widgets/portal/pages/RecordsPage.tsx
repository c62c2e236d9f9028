import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { VIEW_NAMES } from '../../../core/rules/historyViews';
import { HistoryView } from '../../history/HistoryView';
import { viewText } from '../../history/messages';
import { panel } from '../../ui/base.css';
import { divided } from '../../ui/lists.css';
import { hrefOf } from '../../ui/navigation';
import { Tabs } from '../../ui/Tabs';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

/** The view and the open document are in the address, so that a link can lead to either. */
export function RecordsPage(): ReactElement {
  useStore($session);
  const { navigate } = useNavigation();
  const { search } = usePlace();
  const permitted = VIEW_NAMES.filter((name) => mayDo(`historial:Consultar:${name}`));
  const view = VIEW_NAMES.find((name) => name === search.view) ?? permitted[0] ?? 'pedidos';
  return (
    <Page title={areaText.records}>
      <div className={panel}>
        <Tabs
          label={areaText.records}
          items={permitted.map((name) => [name, viewText[name]])}
          selected={view}
          onSelect={(name) => navigate(hrefOf('/records', { view: name, branch: search.branch }))}
        />
        <div className={divided}>
          <HistoryView view={view} />
        </div>
      </div>
    </Page>
  );
}
