import type { ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { setStaffPassword } from '../../../core/contract/operator/staffIdentity';
import { PASSWORD_TEXT } from '../../../core/rules/passwords';
import { signOutOfConsole } from '../../../core/staff/session';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { addressFields } from '../../ui/createNavigation';
import { hrefOf } from '../../ui/navigation';
import { PasswordField } from '../../ui/signIn/PasswordField';
import { useForm } from '../../ui/useForm';
import { useNavigation, usePlace } from '../../ui/useNavigation';
import { To } from '../kit/places';
import { CenteredCard } from './CenteredCard';

/** Where a mailed link leads. */
export function PasswordByLink(): ReactElement {
  const { navigate } = useNavigation();
  const { token: link = '', user = '' } = addressFields(usePlace());
  const form = useForm({
    initial: { password: '', confirmPassword: '' },
    async send(typed) {
      const { username } = await call(setStaffPassword, { link, ...typed });
      // Sign out whoever was using this browser, as another person may be about to sign in.
      await signOutOfConsole();
      showToast('Guardamos tu contraseña. Ya podés ingresar.', 'success');
      navigate(hrefOf('/', { user: username }), { replace: true });
    },
  });
  return (
    <CenteredCard title="Elegí tu contraseña" lead={`Tu usuario es ${user}.`}>
      <form {...form.props} className={stack}>
        <input hidden readOnly autoComplete="username" value={user} />
        <PasswordField
          label="Contraseña"
          autoComplete="new-password"
          hint={PASSWORD_TEXT.linkRule}
          {...form.field('password')}
        />
        <PasswordField
          label="Repetí la contraseña"
          autoComplete="new-password"
          {...form.field('confirmPassword')}
        />
        {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
        <Button type="submit" variant="primary" busy={form.busy}>
          Guardar la contraseña
        </Button>
      </form>
      <To href="/">Ir al ingreso</To>
    </CenteredCard>
  );
}
