import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { Plus, Trash2 } from 'lucide';
import { useId, type ReactElement } from 'react';
import { call } from '../../core/api/call';
import {
  listBankAccounts,
  removeBankAccount,
  type BankAccount,
} from '../../core/contract/payments';
import { fill } from '../../core/messages';
import { $draft, saveDraft } from '../../core/payments/draft';
import { kindOfCbu } from '../../core/rules/bankCodes';
import { padded, row, small, spread, stack } from '../ui/base.css';
import { Button } from '../ui/Button';
import { ConfirmDialog } from '../ui/ConfirmDialog';
import { Loaded } from '../ui/Loaded';
import { useCall } from '../ui/useCall';
import { text } from './messages';
import { choice, narrow } from './payments.css';
import type { Go } from './steps';

export function SelectAccount({ go }: { go: Go }): ReactElement {
  useSignals();
  const group = useId();
  const draft = useStore($draft);
  const called = useCall(listBankAccounts, {});
  const removing = useSignal<BankAccount | undefined>(undefined);
  const accounts = called.data?.rowList ?? [];
  const selected = accounts.find(({ id }) => id === draft.account?.id) ?? accounts[0];
  const toRemove = removing.value;

  function proceed(): void {
    saveDraft({ ...draft, account: selected });
    go('approve-debit');
  }

  return (
    <div className={`${stack} ${padded} ${narrow}`}>
      <div className={spread}>
        <h2>{text.accounts}</h2>
        <Button icon={Plus} onClick={() => go('add-new-account')}>
          {text.addAccount}
        </Button>
      </div>
      <Loaded from={called}>
        {() =>
          accounts.length === 0 ? (
            <p>{text.noAccounts}</p>
          ) : (
            <div role="radiogroup" aria-label={text.accounts} className={stack}>
              {accounts.map((account) => (
                <div key={account.id} className={choice}>
                  <label>
                    <input
                      type="radio"
                      name={group}
                      checked={account === selected}
                      onChange={() => saveDraft({ ...draft, account })}
                    />
                    <AccountName account={account} />
                  </label>
                  <Button
                    variant="quiet"
                    icon={Trash2}
                    label={fill(text.removeOf, { cbu: account.cbu })}
                    onClick={() => (removing.value = account)}
                  />
                </div>
              ))}
            </div>
          )
        }
      </Loaded>
      <div className={row}>
        <Button onClick={() => go('start')}>{text.back}</Button>
        <Button variant="primary" disabled={!selected} onClick={proceed}>
          {text.next}
        </Button>
      </div>
      {toRemove && (
        <ConfirmDialog
          title={text.removeTitle}
          confirmText={text.remove}
          isDestructive
          onConfirm={() => call(removeBankAccount, { id: toRemove.id }).finally(called.reload)}
          onClose={() => (removing.value = undefined)}
        >
          <p>{fill(text.removeQuestion, { cbu: toRemove.cbu })}</p>
        </ConfirmDialog>
      )}
    </div>
  );
}

function AccountName({ account }: { account: BankAccount }): ReactElement {
  const { bank, alias, holder, cbu } = account;
  return (
    <span>
      <strong>{[bank, alias].filter(Boolean).join(' · ')}</strong>
      <br />
      <span className={small}>
        {holder} · {kindOfCbu(cbu)} {cbu}
      </span>
    </span>
  );
}
