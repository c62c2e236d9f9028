import { Copy } from 'lucide';
import type { ReactElement } from 'react';
import { reportError, showToast } from '../../core/stores/toasts';
import { Button } from './Button';
import { Field } from './Field';

interface CopyFieldProps {
  label: string;
  value: string;
  copyText: string;
  copiedText: string;
}

export function CopyField({ label, value, copyText, copiedText }: CopyFieldProps): ReactElement {
  const copy = (): Promise<void> =>
    navigator.clipboard.writeText(value).then(() => showToast(copiedText, 'success'), reportError);
  // A page that is not served securely has no clipboard.
  const action = navigator.clipboard && (
    <Button variant="quiet" icon={Copy} label={copyText} onClick={copy} />
  );
  return (
    <Field
      label={label}
      value={value}
      readOnly
      action={action}
      onFocus={(event) => event.currentTarget.select()}
      onChange={() => undefined}
    />
  );
}
