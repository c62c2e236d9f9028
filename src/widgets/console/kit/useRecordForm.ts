import { useRef, useState, type ComponentProps } from 'react';
import { ApiError, toApiError } from '../../../core/api/ApiError';
import { randomKey } from '../../../core/randomKey';
import { refreshConsole } from '../../../core/staff/live';
import { faultOfValue, type FieldSpec } from './fields';
import { FormField } from './FormField';

export type Values<Name extends string> = Record<Name, string>;

/** A record as the gateway has it now. */
interface Stored<Name extends string> {
  version: string;
  values?: Partial<Values<Name>>;
  /** What the form does not edit but depends on, by its label. */
  facts?: Record<string, string>;
}

interface Sending {
  /** The version that the form's user has seen. */
  version?: string;
  /** The same through every attempt of one form. */
  key: string;
  file?: File;
}

export interface FormSpec<Name extends string, Output> {
  fields?: readonly FieldSpec<Name>[];
  stored?: Stored<NoInfer<Name>>;
  send(values: Values<Name>, sending: Sending): Promise<Output>;
}

export interface RecordForm<Name extends string> {
  values: Values<Name>;
  busy: boolean;
  failure?: ApiError;
  /** What someone else changed, once that has stopped this form: `[label, before, after]`. */
  changesByOthers: [string, string, string][];
  fieldProps(spec: FieldSpec<Name>): ComponentProps<typeof FormField>;
  submit(form: HTMLFormElement, file?: File): Promise<void>;
}

/**
 * A form over a record that others may be editing. It sends the version that it opened with. If that
 * is stale it shows what changed, takes the new values where nothing was typed, and may be sent again.
 */
export function useRecordForm<Name extends string, Output>(
  { fields = [], stored, send }: FormSpec<Name, Output>,
  onDone: (output: Output) => void,
): RecordForm<Name> {
  const [key] = useState(randomKey);
  const [seen, setSeen] = useState(stored);
  const [outdated, setOutdated] = useState<Stored<Name>>();
  const [typed, setTyped] = useState<Partial<Values<Name>>>({});
  const [status, setStatus] = useState<{ busy?: boolean; isChecked?: boolean; failure?: ApiError }>(
    {},
  );
  const isSending = useRef(false);
  if (seen && seen === outdated && stored?.version !== seen.version) setSeen(stored);

  const shown = (spec: FieldSpec<Name>): string =>
    typed[spec.name] ?? seen?.values?.[spec.name] ?? spec.initial ?? spec.options?.[0]?.[0] ?? '';
  const tidy = (spec: FieldSpec<Name>): string =>
    spec.kind === 'password' ? shown(spec) : shown(spec).trim();
  const values = Object.fromEntries(fields.map((spec) => [spec.name, tidy(spec)])) as Values<Name>;
  const wrong = fields.find((spec) => faultOfValue(spec, tidy(spec)));

  async function submit(form: HTMLFormElement, file?: File): Promise<void> {
    if (isSending.current) return;
    setStatus({ isChecked: true, busy: !wrong });
    if (wrong) return (form.elements.namedItem(wrong.name) as HTMLElement | null)?.focus();
    isSending.current = true;
    try {
      onDone(await send(values, { version: seen?.version, key, file }));
      setStatus({});
    } catch (error) {
      const failure = toApiError(error);
      if (failure.code.startsWith('stale_')) setOutdated(seen);
      setStatus({ failure });
    }
    isSending.current = false;
    refreshConsole();
  }

  return {
    values,
    busy: !!status.busy,
    failure: status.failure,
    changesByOthers: outdated && seen ? differences(fields, outdated, seen) : [],
    fieldProps: (spec) => ({
      spec,
      value: shown(spec),
      error: status.isChecked ? faultOfValue(spec, tidy(spec)) : undefined,
      onChange: (value) => setTyped((held) => ({ ...held, [spec.name]: value })),
    }),
    submit,
  };
}

function differences<Name extends string>(
  fields: readonly FieldSpec<Name>[],
  before: Stored<Name>,
  after: Stored<Name>,
): [string, string, string][] {
  const labelled = ({ values, facts }: Stored<Name>): Partial<Record<string, string>> => ({
    ...Object.fromEntries(fields.map(({ name, label }) => [label, values?.[name]])),
    ...facts,
  });
  const [was, is] = [labelled(before), labelled(after)];
  return Object.keys({ ...was, ...is })
    .filter((label) => was[label] !== is[label])
    .map((label) => [label, was[label] || '(vacío)', is[label] || '(vacío)']);
}
