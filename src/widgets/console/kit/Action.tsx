import { useEffect, useId, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { ApiError } from '../../../core/api/ApiError';
import type { Right } from '../../../core/rules/staff';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button, type ButtonProps } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { faultOfValue } from './fields';
import { FilePicker } from './FilePicker';
import { FormField } from './FormField';
import { fieldGrid } from './kit.css';
import { useMay } from './me';
import { useRecordForm, type FormSpec, type RecordForm, type Values } from './useRecordForm';

const UNANSWERED =
  'No sabemos si se guardó, porque no hubo respuesta. Reintentá: no se hace dos veces.';

interface ActionProps<Name extends string, Output> extends FormSpec<Name, Output> {
  /** The button's words, and the dialog's unless there is a `title` or `confirm`. */
  label: string;
  title?: string;
  confirm?: string;
  /** Without it, the button is not shown. */
  needs?: readonly Right[];
  variant?: ButtonProps['variant'];
  /** Tells rows' buttons apart for a screen reader. */
  about?: string;
  disabled?: boolean;
  isDestructive?: boolean;
  isWide?: boolean;
  /** Asks for a file too, such as "una imagen". */
  wantsFile?: string;
  /** What is about to happen. It comes before the fields. */
  children?: ReactNode;
  /** What the form's values would do, with its amount. It shows once they are valid, but for the reason. */
  outcome?(values: Values<Name>, file?: File): ReactNode;
  /** A toast's words or, for what must be read or copied, what the dialog shows next. */
  done(output: Output): ReactNode;
}

/** A button whose dialog asks, and then makes one of the operator's calls. */
export function Action<const Name extends string = never, Output = unknown>(
  props: ActionProps<Name, Output>,
): ReactNode {
  const { label, needs, variant, about, disabled } = props;
  const [isOpen, setOpen] = useState(false);
  const may = useMay();
  if (needs && !may(...needs)) return null;
  return (
    <>
      <Button
        variant={variant}
        disabled={disabled}
        aria-label={about && `${label}: ${about}`}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <ActionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function ActionDialog<Name extends string, Output>(
  props: ActionProps<Name, Output> & { onClose(): void },
): ReactElement {
  const { label, title = label, confirm = label, fields = [], wantsFile, onClose } = props;
  const id = useId();
  const [file, setFile] = useState<File>();
  const [result, setResult] = useState<ReactNode>();
  const form = useRecordForm(props, (output) => {
    const shown = props.done(output);
    if (typeof shown !== 'string') return setResult(shown);
    showToast(shown, 'success', { key: 'console' });
    onClose();
  });
  if (result) {
    const close = (
      <Button variant="primary" onClick={onClose}>
        Listo
      </Button>
    );
    return (
      <Dialog key="result" title={title} onClose={onClose} actions={close}>
        {result}
      </Dialog>
    );
  }
  const isFilledIn = fields.every(
    (spec) => spec.name === 'reason' || !faultOfValue(spec, form.values[spec.name]),
  );
  const actions = (
    <>
      <Button disabled={form.busy} onClick={onClose}>
        Volver
      </Button>
      <Button
        type="submit"
        form={id}
        variant={props.isDestructive ? 'danger' : 'primary'}
        busy={form.busy}
        disabled={!!wantsFile && !file}
      >
        {confirm}
      </Button>
    </>
  );
  return (
    <Dialog
      title={title}
      isWide={props.isWide}
      locked={form.busy}
      onClose={onClose}
      actions={actions}
    >
      <form
        id={id}
        noValidate
        className={stack}
        onSubmit={(event) => {
          event.preventDefault();
          event.stopPropagation();
          if (file || !wantsFile) void form.submit(event.currentTarget, file);
        }}
      >
        {props.children}
        {wantsFile && <FilePicker wanted={wantsFile} file={file} onFile={setFile} />}
        {fields.length > 0 && (
          <div className={fieldGrid}>
            {fields.map((spec) => (
              <FormField key={spec.name} {...form.fieldProps(spec)} />
            ))}
          </div>
        )}
        {isFilledIn && props.outcome?.(form.values, file)}
        {form.failure && (
          <FormFailure failure={form.failure} changesByOthers={form.changesByOthers} />
        )}
      </form>
    </Dialog>
  );
}

function FormFailure({
  failure,
  changesByOthers,
}: { failure: ApiError } & Pick<RecordForm<string>, 'changesByOthers'>): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useEffect(
    () => void box.current?.scrollIntoView({ block: 'nearest' }),
    [failure, changesByOthers.length],
  );
  return (
    <div ref={box}>
      <Alert severity="error">
        {failure.code === 'unreachable' ? UNANSWERED : failure.message}
        {failure.code.startsWith('stale_') &&
          changesByOthers.map(([label, before, after]) => (
            <p key={label}>
              {label}: era {before}, y ahora es <strong>{after}</strong>
            </p>
          ))}
      </Alert>
    </div>
  );
}
