import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { ReactElement } from 'react';
import { call } from '../../core/api/call';
import { acceptBankTerms, type BankTerms } from '../../core/contract/payments';
import { Alert } from '../ui/Alert';
import { padded, row, stack } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Checkbox } from '../ui/Checkbox';
import { text } from './messages';
import { boxed, narrow, terms as termsBox } from './payments.css';
import { useAction } from './useAction';

export function AcceptTerms({
  terms,
  onDone,
}: {
  terms: BankTerms;
  onDone(): Promise<void>;
}): ReactElement {
  useSignals();
  const { version } = terms;
  const readVersion = useSignal('');
  const { busy, error, run } = useAction();
  const hasRead = readVersion.value === version;
  return (
    <div className={`${stack} ${padded} ${narrow}`}>
      <h2>{text.termsTitle}</h2>
      <div
        role="region"
        aria-label={text.termsTitle}
        tabIndex={0}
        className={`${boxed} ${termsBox}`}
      >
        {terms.terms}
      </div>
      <Checkbox
        checked={hasRead}
        onChange={(checked) => (readVersion.value = checked ? version : '')}
      >
        {text.termsRead}
      </Checkbox>
      {error && <Alert severity="error">{error.message}</Alert>}
      <div className={row}>
        <Button
          variant="primary"
          disabled={!hasRead}
          busy={busy}
          onClick={() => run(() => call(acceptBankTerms, { version }).finally(onDone))}
        >
          {text.accept}
        </Button>
      </div>
    </div>
  );
}
