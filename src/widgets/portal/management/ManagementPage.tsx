import { Landmark } from 'lucide';
import type { ComponentType, ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { SEE_PURCHASES } from '../../../core/contract/purchases';
import type { Permission } from '../../../core/rules/permissions';
import { Button } from '../../ui/Button';
import { Tabs } from '../../ui/Tabs';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';
import { Debt } from './Debt';
import { sections } from './management.css';
import { Mentas } from './Mentas';
import { text } from './messages';
import { Overview } from './Overview';
import { Printing } from './Printing';
import { Ranking } from './Ranking';
import { Transfers } from './Transfers';

const SECTIONS: readonly {
  key: keyof typeof text;
  needs: readonly Permission[];
  View: ComponentType;
}[] = [
  { key: 'overview', needs: ['gestion:LimiteCredito', 'gestion:Deuda'], View: Overview },
  { key: 'debt', needs: ['gestion:Deuda'], View: Debt },
  { key: 'printing', needs: ['gestion:Deuda'], View: Printing },
  { key: 'mentas', needs: ['gestion:Menta'], View: Mentas },
  { key: 'transfers', needs: SEE_PURCHASES, View: Transfers },
  { key: 'ranking', needs: SEE_PURCHASES, View: Ranking },
];

export function ManagementPage(): ReactElement {
  const { navigate } = useNavigation();
  const { view } = usePlace().search;
  const allowed = SECTIONS.filter(({ needs }) => mayDo(...needs));
  const section = allowed.find(({ key }) => key === view) ?? allowed[0];
  const pay = mayDo('Pagos:Crear:Debin') && (
    <Button variant="primary" icon={Landmark} onClick={() => navigate('/payments')}>
      {text.pay}
    </Button>
  );
  return (
    <Page title={areaText.management} actions={pay}>
      {section && (
        <>
          <div className={sections}>
            <Tabs
              label={text.sections}
              items={allowed.map(({ key }) => [key, text[key]] as const)}
              selected={section.key}
              onSelect={(key) => navigate(`/management?view=${key}`)}
            />
          </div>
          <section.View />
        </>
      )}
    </Page>
  );
}
