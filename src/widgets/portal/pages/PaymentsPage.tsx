import type { ReactElement } from 'react';
import { PaymentsView } from '../../payments/PaymentsView';
import { STEPS, type Step } from '../../payments/steps';
import { panel } from '../../ui/base.css';
import { hrefOf } from '../../ui/navigation';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { areaText } from '../messages';
import { Page } from '../shell/Page';

const pathOf = (step: Step): string => (step === 'start' ? '/payments' : `/payments/${step}`);

export function PaymentsPage(): ReactElement {
  const { navigate } = useNavigation();
  const { route, search } = usePlace();
  return (
    <Page title={areaText.payments}>
      <div className={panel}>
        <PaymentsView
          step={STEPS.find((step) => pathOf(step) === route) ?? 'start'}
          debinId={search.id}
          go={(step, options) => navigate(hrefOf(pathOf(step), { id: options?.debinId }), options)}
        />
      </div>
    </Page>
  );
}
