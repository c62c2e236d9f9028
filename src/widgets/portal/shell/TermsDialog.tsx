import { useEffect, useState, type ReactElement } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { getTerms } from '../../../core/contract/content';
import type { OutputOf } from '../../../core/contract/endpoint';
import { fill } from '../../../core/messages';
import { formatLongDate } from '../../../core/rules/format';
import type { Remote } from '../../../core/stores/remote';
import { small, stack } from '../../ui/base.css';
import { Dialog } from '../../ui/Dialog';
import { Loaded } from '../../ui/Loaded';
import { portalText as text } from '../messages';
import { termsText } from './TermsDialog.css';

export function TermsDialog({ onClose }: { onClose(): void }): ReactElement {
  // `useCall` cannot be used here, as it asks only for a signed-in user.
  const [terms, setTerms] = useState<Remote<OutputOf<typeof getTerms>>>({ loading: true });
  const reload = (): Promise<void> =>
    call(getTerms, {}).then(
      (data) => setTerms({ loading: false, data }),
      (error: unknown) => setTerms({ loading: false, error: toApiError(error) }),
    );
  useEffect(() => void reload(), []);
  return (
    <Dialog title={text.terms} onClose={onClose}>
      <Loaded from={{ ...terms, reload }}>
        {(data) => (
          <div className={`${stack} ${termsText}`} tabIndex={0}>
            <p className={small}>{fill(text.termsDate, { day: formatLongDate(data.updatedOn) })}</p>
            <p>{data.text}</p>
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
