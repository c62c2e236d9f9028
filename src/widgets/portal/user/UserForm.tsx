import { useStore } from '@nanostores/react';
import type { ReactElement, ReactNode } from 'react';
import { listRoles } from '../../../core/contract/users';
import { formatKunnr } from '../../../core/rules/format';
import { faultOfField, type UserField, type UserFields } from '../../../core/rules/userFields';
import { $userConfig } from '../../../core/stores/userConfig';
import { Alert } from '../../ui/Alert';
import { row, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Loaded } from '../../ui/Loaded';
import { useCall } from '../../ui/useCall';
import { useForm, type Faults } from '../../ui/useForm';
import { fields } from '../shell/Section.css';
import { userText as text } from './messages';

interface UserFormProps {
  initial: UserFields;
  submitText: string;
  send(values: UserFields): Promise<unknown>;
  /** The cancel button, beside the one that sends. */
  children: ReactNode;
}

export function faultsOf<Values extends Partial<UserFields>>(values: Values): Faults<Values> {
  const entries = Object.entries(values) as [UserField, string][];
  const faults = entries.map(([field, typed]) => [field, faultOfField(field, typed)]);
  return Object.fromEntries(faults) as Faults<Values>;
}

/** A user's fields, to invite or to edit. */
export function UserForm({ initial, submitText, send, children }: UserFormProps): ReactElement {
  const roles = useCall(listRoles, {});
  const pharmacies = useStore($userConfig).data?.pharmacies ?? [];
  const form = useForm({ initial, check: faultsOf, send });
  const typed = (name: UserField): ReturnType<typeof form.field> & { label: string } => ({
    label: text[name],
    ...form.field(name),
  });
  return (
    <Loaded from={roles}>
      {({ rowList }) => (
        <form className={stack} autoComplete="off" {...form.props}>
          {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
          <div className={fields}>
            <Field required {...typed('firstname')} />
            <Field required {...typed('lastname')} />
            <Field required type="email" hint={text.emailHint} {...typed('email')} />
            <Field required type="tel" hint={text.phoneHint} {...typed('phoneNumber')} />
            <Field required inputMode="numeric" {...typed('idDocument')} />
            {pharmacies.length > 1 && (
              <Field
                hint={text.kunnrHint}
                options={pharmacies.map(({ kunnr, name }) => [
                  kunnr,
                  `${name} · ${formatKunnr(kunnr)}`,
                ])}
                {...typed('kunnrId')}
              />
            )}
          </div>
          <Field
            hint={rowList.find(({ id }) => id === form.values.roleId)?.description}
            options={rowList.map(({ id, name }) => [id, name])}
            {...typed('roleId')}
          />
          <div className={row}>
            <Button type="submit" variant="primary" busy={form.busy}>
              {submitText}
            </Button>
            {children}
          </div>
        </form>
      )}
    </Loaded>
  );
}
