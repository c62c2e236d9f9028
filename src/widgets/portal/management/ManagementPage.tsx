import { Landmark } from 'lucide';
import type { ComponentType, ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import { SEE_PURCHASES } from '../../../core/contract/purchases';
import type { Permission } from '../../../core/rules/permissions';
import { AllBranchesToggle } from '../../ui/AllBranchesToggle';
import { ALL_BRANCHES } from '../../ui/branches';
import { Button } from '../../ui/Button';
import { hrefOf } from '../../ui/navigation';
import { Tabs } from '../../ui/Tabs';
import { useNavigation } from '../../ui/useNavigation';
import { useViewState } from '../../ui/useViewState';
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
  joinsBranches?: true;
}[] = [
  {
    key: 'overview',
    needs: ['gestion:LimiteCredito', 'gestion:Deuda'],
    View: Overview,
    joinsBranches: true,
  },
  { key: 'debt', needs: ['gestion:Deuda'], View: Debt, joinsBranches: true },
  { key: 'printing', needs: ['gestion:Deuda'], View: Printing, joinsBranches: true },
  { key: 'mentas', needs: ['gestion:Menta'], View: Mentas },
  { key: 'transfers', needs: SEE_PURCHASES, View: Transfers },
  { key: 'ranking', needs: SEE_PURCHASES, View: Ranking },
];

export function ManagementPage(): ReactElement {
  const { navigate } = useNavigation();
  const [{ view, branch }, change] = useViewState();
  const allowed = SECTIONS.filter(({ needs }) => mayDo(...needs));
  const section = allowed.find(({ key }) => key === view) ?? allowed[0];
  const pay = mayDo('Pagos:Crear:Debin') && (
    <Button variant="primary" icon={Landmark} onClick={() => navigate('/payments')}>
      {text.pay}
    </Button>
  );
  const toggle = section?.joinsBranches && (
    <AllBranchesToggle
      checked={branch === ALL_BRANCHES}
      onChange={(isAll) => change({ branch: isAll ? ALL_BRANCHES : '' })}
    />
  );
  return (
    <Page
      title={areaText.management}
      actions={
        <>
          {toggle}
          {pay}
        </>
      }
    >
      {section && (
        <>
          <div className={sections}>
            <Tabs
              label={text.sections}
              items={allowed.map(({ key }) => [key, text[key]] as const)}
              selected={section.key}
              onSelect={(key) => navigate(hrefOf('/management', { view: key, branch }))}
            />
          </div>
          <section.View />
        </>
      )}
    </Page>
  );
}
