import type { ReactElement } from 'react';
import { Page } from '../kit/Page';
import { TabbedPanel } from '../kit/TabbedPanel';
import { KeyList } from './KeyList';
import { PartnerList } from './PartnerList';
import { StaffList } from './StaffList';
import { TradeRules } from './TradeRules';
import { WebhookSettings } from './WebhookSettings';

export function SettingsPage(): ReactElement {
  return (
    <Page title="Configuración">
      <TabbedPanel
        label="Sección de la configuración"
        tabs={[
          ['staff', 'Equipo', <StaffList key="staff" />],
          ['rules', 'Reglas', <TradeRules key="rules" />],
          ['keys', 'Claves', <KeyList key="keys" />],
          ['partners', 'Socios', <PartnerList key="partners" />],
          ['webhook', 'Webhook', <WebhookSettings key="webhook" />],
        ]}
      />
    </Page>
  );
}
