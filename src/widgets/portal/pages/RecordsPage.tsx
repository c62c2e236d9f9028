import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { $session, mayDo } from '../../../core/auth/session';
import { HistoryView, VIEW_NAMES } from '../../history/HistoryView';
import { viewText } from '../../history/messages';
import { panel } from '../../ui/base.css';
import { divided } from '../../ui/lists.css';
import { Tabs } from '../../ui/Tabs';
import { areaText } from '../messages';
import { hrefOf } from '../navigation/createNavigation';
import { useNavigation, usePlace } from '../navigation/useNavigation';
import { Page } from '../shell/Page';

/** The view and the open document are in the address, so that a link can lead to either. */
export function RecordsPage(): ReactElement {
  useSignals();
  useStore($session);
  const { navigate } = useNavigation();
  const { search } = usePlace();
  // Not in the address: choosing a branch in the top bar starts this page afresh, on that one.
  const branch = useSignal<string | undefined>(undefined);
  const permitted = VIEW_NAMES.filter((name) => mayDo(`historial:Consultar:${name}`));
  const view = VIEW_NAMES.find((name) => name === search.view) ?? permitted[0] ?? 'pedidos';
  return (
    <Page title={areaText.records}>
      <div className={panel}>
        <Tabs
          label={areaText.records}
          items={permitted.map((name) => [name, viewText[name]])}
          selected={view}
          onSelect={(name) => navigate(hrefOf('/records', { view: name }))}
        />
        <div className={divided}>
          <HistoryView
            view={view}
            kunnr={branch.value}
            onBranch={(kunnr) => (branch.value = kunnr)}
            opened={search.number}
            onOpen={(number) => navigate(hrefOf('/records', { view, number }), { replace: true })}
          />
        </div>
      </div>
    </Page>
  );
}
