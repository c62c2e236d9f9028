import { useStore } from '@nanostores/react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { call } from '../../../../core/api/call';
import type { OutputOf } from '../../../../core/contract/endpoint';
import { createProgramKey } from '../../../../core/contract/programKeys';
import { fill } from '../../../../core/messages';
import { markChanged } from '../../../../core/realtime/revisions';
import { KEY_SCOPES, MAX_KEY_NAME, type KeyScope } from '../../../../core/rules/programKeys';
import { $pharmacies } from '../../../../core/stores/pharmacies';
import { Alert } from '../../../ui/Alert';
import { small, stack } from '../../../ui/base.css';
import { Button } from '../../../ui/Button';
import { Checkbox } from '../../../ui/Checkbox';
import { CopyField } from '../../../ui/CopyField';
import { Dialog } from '../../../ui/Dialog';
import { Field } from '../../../ui/Field';
import { caption } from '../../../ui/Field.css';
import { uiText } from '../../../ui/messages';
import { useForm } from '../../../ui/useForm';
import { choices, legend } from './keys.css';
import { keysText as text } from './messages';

type Made = OutputOf<typeof createProgramKey>;

interface Closable {
  onClose(): void;
}

export function NewKeyDialog({ onClose }: Closable): ReactElement {
  const [made, setMade] = useState<Made>();
  if (!made) return <KeyForm onMade={setMade} onClose={onClose} />;
  const done = (
    <Button variant="primary" onClick={onClose}>
      {text.done}
    </Button>
  );
  return (
    <Dialog title={text.copyTitle} onClose={onClose} actions={done}>
      <p>{text.copyNote}</p>
      <CopyField
        label={fill(text.keyOf, { name: made.name })}
        value={made.key}
        copyText={text.copy}
        copiedText={text.copied}
      />
    </Dialog>
  );
}

function KeyForm({ onMade, onClose }: Closable & { onMade(made: Made): void }): ReactElement {
  const id = useId();
  const [scopes, setScopes] = useState<KeyScope[]>([...KEY_SCOPES]);
  const [kunnrs, setKunnrs] = useState<string[]>();
  const form = useForm({
    initial: { name: '' },
    check: ({ name }) => (name.trim() ? {} : { name: text.nameMissing }),
    // The list is read again after a failure too, as a key may have been made and its reply lost.
    send: ({ name }) =>
      call(createProgramKey, { name, scopes, kunnrs })
        .then(onMade)
        .finally(() => markChanged('users')),
  });
  const { failure, busy } = form;
  const actions = (
    <>
      <Button disabled={busy} onClick={onClose}>
        {uiText.cancel}
      </Button>
      <Button type="submit" form={id} variant="primary" busy={busy}>
        {text.create}
      </Button>
    </>
  );
  return (
    <Dialog title={text.create} locked={busy} onClose={onClose} actions={actions}>
      <form id={id} className={stack} {...form.props}>
        {failure && (
          <Alert severity="error">
            {failure.code === 'unreachable' ? text.unanswered : failure.message}
          </Alert>
        )}
        <Field
          label={text.name}
          hint={text.nameHint}
          maxLength={MAX_KEY_NAME}
          autoComplete="off"
          required
          {...form.field('name')}
        />
        <Choices label={text.scopes}>
          {KEY_SCOPES.map((scope) => (
            <Checkbox
              key={scope}
              checked={scopes.includes(scope)}
              onChange={() => setScopes(toggled(scopes, scope))}
            >
              {text[scope]} <span className={small}>{text[`${scope}Hint`]}</span>
            </Checkbox>
          ))}
        </Choices>
        <Branches chosen={kunnrs} onChange={setKunnrs} />
      </form>
    </Dialog>
  );
}

interface BranchesProps {
  /** Undefined for all of them. */
  chosen: string[] | undefined;
  onChange(chosen: string[] | undefined): void;
}

function Branches({ chosen, onChange }: BranchesProps): ReactNode {
  const branches = useStore($pharmacies).data ?? [];
  if (branches.length < 2) return null;
  return (
    <Choices label={text.branches}>
      <Checkbox checked={!chosen} onChange={(isAll) => onChange(isAll ? undefined : [])}>
        {text.everyBranch}
      </Checkbox>
      {chosen &&
        branches.map(({ kunnr, name }) => (
          <Checkbox
            key={kunnr}
            checked={chosen.includes(kunnr)}
            onChange={() => onChange(toggled(chosen, kunnr))}
          >
            {name}
          </Checkbox>
        ))}
    </Choices>
  );
}

function Choices({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className={choices}>
      <legend className={`${caption} ${legend}`}>{label}</legend>
      {children}
    </fieldset>
  );
}

function toggled<Value>(values: readonly Value[], value: Value): Value[] {
  return values.includes(value) ? values.filter((other) => other !== value) : [...values, value];
}
