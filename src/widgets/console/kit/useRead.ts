import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState } from 'react';
import { toApiError } from '../../../core/api/ApiError';
import type { Endpoint } from '../../../core/contract/endpoint';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { $staffRevision, refreshConsole } from '../../../core/staff/live';
import type { Remote } from '../../../core/stores/remote';
import type { Called } from '../../ui/useCall';

interface Answer<Output> extends Omit<Remote<Output>, 'loading'> {
  /** The input that it answers. */
  question?: string;
  turn: number;
}

/**
 * A reading call's state, kept current. While a new input loads, the earlier data stays. With no
 * input, nothing is asked.
 */
export function useRead<Input, Output>(
  endpoint: Endpoint<Input, Output>,
  input: Input | undefined,
): Called<Output> {
  const revision = useStore($staffRevision);
  const question = JSON.stringify(input) as string | undefined;
  const turns = useRef(0);
  const [answer, setAnswer] = useState<Answer<Output>>({ turn: 0 });
  useEffect(() => {
    const turn = ++turns.current;
    // A late reply never replaces a newer one.
    const keep = (next: (held: Answer<Output>) => Omit<Answer<Output>, 'turn'>): void =>
      setAnswer((held) => (held.turn > turn ? held : { ...next(held), question, turn }));
    if (question === undefined) return keep(() => ({}));
    callAsStaff(endpoint, JSON.parse(question) as Input).then(
      (data) => keep(() => ({ data })),
      (thrown: unknown) => {
        const error = toApiError(thrown);
        // A failed refresh keeps the data, as the input has not changed.
        keep((held) => ({
          error,
          data: error.isTemporary && held.question === question ? held.data : undefined,
        }));
      },
    );
  }, [endpoint, question, revision]);
  const loading = answer.question !== question;
  return {
    loading,
    data: answer.data,
    error: loading ? undefined : answer.error,
    reload: () => Promise.resolve(refreshConsole()),
  };
}
