import { Download as DownloadIcon } from 'lucide';
import { useState, type ReactElement, type ReactNode } from 'react';
import { reportError } from '../../../core/stores/toasts';
import { Button } from '../../ui/Button';

export function StaffDownload({
  save,
  children,
}: {
  save(): Promise<void>;
  children: ReactNode;
}): ReactElement {
  const [busy, setBusy] = useState(false);
  async function run(): Promise<void> {
    setBusy(true);
    await save().catch(reportError);
    setBusy(false);
  }
  return (
    <Button icon={DownloadIcon} busy={busy} onClick={run}>
      {children}
    </Button>
  );
}
