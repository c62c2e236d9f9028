import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import type { SyntheticEvent } from 'react';
import { toApiError, type ApiError } from '../../core/api/ApiError';
import type { FieldProps } from './Field';

export type Faults<Values> = Partial<Record<keyof Values, string>>;

interface FormOptions<Values> {
  initial: Values;
  check?(values: Values): Faults<Values>;
  /** A refusal whose code is `invalid_NAME` shows at that field, and any other as `failure`. */
  send(values: Values): Promise<unknown>;
}

interface Form<Values> {
  values: Values;
  busy: boolean;
  failure?: ApiError;
  /** The props that tie a `Field` to one value. */
  field(name: keyof Values & string): Pick<FieldProps, 'name' | 'value' | 'error' | 'onChange'>;
  reset(): void;
  /** The props of the `form` element. */
  props: { noValidate: true; method: 'post'; onSubmit(event: SyntheticEvent): void };
}

/** A form of text fields. Whatever goes wrong, what was typed stays, and the wrong field is named. */
export function useForm<Values extends Record<keyof Values, string>>({
  initial,
  check,
  send,
}: FormOptions<Values>): Form<Values> {
  useSignals();
  const values = useSignal(initial);
  const faults = useSignal<Faults<Values>>({});
  const status = useSignal<{ busy?: boolean; failure?: ApiError }>({});

  /** Marks the wrong fields and goes to the first. Returns whether there is any. */
  function mark(form: HTMLFormElement, found: Faults<Values>): boolean {
    faults.value = found;
    const fields = [...form.elements] as HTMLInputElement[];
    fields.find(({ name }) => found[name as keyof Values])?.focus();
    return Object.values(found).some(Boolean);
  }

  async function submit(form: HTMLFormElement): Promise<void> {
    // A password manager may fill a field with no event, so the page is asked, not the state.
    const onPage = [...new FormData(form)].filter(([name]) => name in initial);
    values.value = { ...values.value, ...Object.fromEntries(onPage) };
    status.value = {};
    if (mark(form, check?.(values.value) ?? {})) return;
    status.value = { busy: true };
    try {
      await send(values.value);
      status.value = {};
    } catch (error) {
      const failure = toApiError(error);
      const name = failure.code.replace('invalid_', '');
      if (name in initial) mark(form, { [name]: failure.message } as Faults<Values>);
      status.value = name in initial ? {} : { failure };
    }
  }

  return {
    values: values.value,
    busy: !!status.value.busy,
    failure: status.value.failure,
    field: (name) => ({
      name,
      value: values.value[name],
      error: faults.value[name],
      onChange(value) {
        values.value = { ...values.value, [name]: value };
        faults.value = { ...faults.value, [name]: undefined };
      },
    }),
    reset: () => void (values.value = initial),
    props: {
      noValidate: true,
      method: 'post',
      onSubmit(event) {
        event.preventDefault();
        if (!status.value.busy) void submit(event.currentTarget as HTMLFormElement);
      },
    },
  };
}
