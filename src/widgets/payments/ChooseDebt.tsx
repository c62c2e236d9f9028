import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import { getPayable } from '../../core/contract/payments';
import { $draft, startDraft } from '../../core/payments/draft';
import { formatMoney } from '../../core/rules/format';
import { toCentavos, toPesos } from '../../core/rules/money';
import { paymentFault, readPesos } from '../../core/rules/paymentAmount';
import { padded, row, stack } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Field } from '../ui/Field';
import { Figures } from '../ui/Figures';
import { divided } from '../ui/lists.css';
import { Loaded } from '../ui/Loaded';
import { Money } from '../ui/Money';
import { Empty } from '../ui/states';
import { Tabs } from '../ui/Tabs';
import { useCall } from '../ui/useCall';
import type { ChoiceProps } from './choice';
import { ChooseDocuments } from './ChooseDocuments';
import { text } from './messages';
import { amountField } from './payments.css';
import type { Go } from './steps';

export function ChooseDebt({ go }: { go: Go }): ReactElement {
  useSignals();
  const called = useCall(getPayable, {});
  const { amount, documents } = $draft.get();
  const how = useSignal<'documents' | 'amount'>(amount && !documents ? 'amount' : 'documents');
  const Choice = how.value === 'amount' ? ChooseAmount : ChooseDocuments;

  const onChoose: ChoiceProps['onChoose'] = (choice) => {
    startDraft(choice);
    go('select-account');
  };

  return (
    <Loaded from={called}>
      {(debt) => (
        <>
          <div className={padded}>
            <Figures
              isLarge
              items={[
                [debt.debt < 0 ? text.inFavour : text.debt, <Money pesos={Math.abs(debt.debt)} />],
                [text.inPayment, debt.inPayment > 0 && <Money pesos={debt.inPayment} />],
                [text.payable, debt.inPayment > 0 && <Money pesos={debt.payable} />],
              ]}
            />
          </div>
          {debt.payable > 0 ? (
            <>
              <Tabs
                label={text.how}
                items={[
                  ['documents', text.byDocuments],
                  ['amount', text.byAmount],
                ]}
                selected={how.value}
                onSelect={(key) => (how.value = key)}
              />
              <div className={divided}>
                <Choice debt={debt} onChoose={onChoose} />
              </div>
            </>
          ) : (
            <Empty icon={CircleCheck}>
              {debt.debt > 0 ? text.allInPayment : text.nothingToPay}
            </Empty>
          )}
        </>
      )}
    </Loaded>
  );
}

function ChooseAmount({ debt, onChoose }: ChoiceProps): ReactElement {
  useSignals();
  const earlier = $draft.get().amount;
  const typed = useSignal(earlier ? formatMoney(earlier).slice(1) : '');
  const tried = useSignal(false);
  const read = readPesos(typed.value);
  const centavos = read.fault === undefined ? read.value : 0;
  const fault = read.fault ?? paymentFault(centavos, toCentavos(debt.payable));
  return (
    <form
      className={`${stack} ${padded}`}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        tried.value = true;
        if (!fault) onChoose({ amount: toPesos(centavos) });
      }}
    >
      <Field
        className={amountField}
        label={text.amountToPay}
        inputMode="decimal"
        autoComplete="off"
        placeholder="0,00"
        hint={text.amountHint}
        error={tried.value ? fault : undefined}
        value={typed.value}
        onChange={(value) => (typed.value = value)}
      />
      <div className={row}>
        <Button variant="primary" type="submit">
          {text.next}
        </Button>
      </div>
    </form>
  );
}
