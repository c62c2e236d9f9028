import { useStore } from '@nanostores/react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { ApiError, toApiError } from '../../../core/api/ApiError';
import { call } from '../../../core/api/call';
import { captchaToken, prepareCaptcha } from '../../../core/auth/captcha';
import {
  changeStaffPassword,
  forgotStaffPassword,
  getConsoleSite,
  signInAsStaff,
} from '../../../core/contract/operator/staffIdentity';
import { PASSWORD_TEXT } from '../../../core/rules/passwords';
import { $whyStaffSessionEnded, keepStaffTokens } from '../../../core/staff/session';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { PasswordField } from '../../ui/signIn/PasswordField';
import { Failure, Loading } from '../../ui/states';
import { useForm } from '../../ui/useForm';
import { usePlace } from '../../ui/useNavigation';
import { CenteredCard } from './CenteredCard';

const EMPTY = { username: '', password: '', code: '', newPassword: '', confirmPassword: '' };

export function StaffSignIn(): ReactElement {
  const [site, setSite] = useState<{ companyName: string } | ApiError>();
  const ask = (): Promise<void> =>
    call(getConsoleSite, {}).then(setSite, (error) => setSite(toApiError(error)));
  useEffect(() => void ask(), []);
  if (site instanceof ApiError)
    return <Failure message={site.message} onRetry={site.isTemporary ? ask : undefined} />;
  return site ? <SignInCard companyName={site.companyName} /> : <Loading />;
}

function SignInCard({ companyName }: { companyName: string }): ReactElement {
  const [hasForgotten, setForgotten] = useState(false);
  useEffect(prepareCaptcha, []);
  return hasForgotten ? (
    <CenteredCard
      title="Recuperá tu contraseña"
      lead="Te enviamos un enlace para elegir una nueva."
    >
      <ForgottenForm />
      <Button variant="quiet" onClick={() => setForgotten(false)}>
        Volver a ingresar
      </Button>
    </CenteredCard>
  ) : (
    <CenteredCard title={`Consola de ${companyName}`} lead="Ingresá con tu cuenta del equipo.">
      <CredentialsForm />
      <Button variant="quiet" onClick={() => setForgotten(true)}>
        Olvidé mi contraseña
      </Button>
    </CenteredCard>
  );
}

/** It asks for a code, or for a new password, once the gateway says that one is needed. */
function CredentialsForm(): ReactElement {
  const whyEnded = useStore($whyStaffSessionEnded);
  const [asked, setAsked] = useState({ code_required: false, expired_password: false });
  const formElement = useRef<HTMLFormElement>(null);
  const form = useForm({
    initial: { ...EMPTY, username: usePlace().search.user ?? '' },
    check: ({ username, password }) => ({
      username: username.trim() ? undefined : 'Escribí tu usuario.',
      password: password ? undefined : 'Escribí tu contraseña.',
    }),
    async send({ code, ...typed }) {
      const given = { ...typed, code: code || undefined, token: await captchaToken('login') };
      try {
        keepStaffTokens(
          await call(asked.expired_password ? changeStaffPassword : signInAsStaff, given),
        );
      } catch (error) {
        const needed = toApiError(error).code;
        if (needed in asked) setAsked({ ...asked, [needed]: true });
        throw error;
      }
    },
  });
  useEffect(() => {
    if (asked.code_required || asked.expired_password) {
      [...(formElement.current?.querySelectorAll('input') ?? [])]
        .find(({ value }) => !value)
        ?.focus();
    }
  }, [asked]);
  const isAsking = !!form.failure && form.failure.code in asked;
  return (
    <form {...form.props} ref={formElement} className={stack}>
      {whyEnded && !form.failure && <Alert>{whyEnded}</Alert>}
      <Field
        label="Usuario"
        autoComplete="username"
        autoCapitalize="none"
        {...form.field('username')}
      />
      <PasswordField
        label="Contraseña"
        autoComplete="current-password"
        {...form.field('password')}
      />
      {asked.expired_password && (
        <>
          <PasswordField
            label="Contraseña nueva"
            autoComplete="new-password"
            hint={PASSWORD_TEXT.changeRule}
            {...form.field('newPassword')}
          />
          <PasswordField
            label="Repetí la contraseña nueva"
            autoComplete="new-password"
            {...form.field('confirmPassword')}
          />
        </>
      )}
      {asked.code_required && (
        <Field
          label="Código de la app"
          inputMode="numeric"
          autoComplete="one-time-code"
          {...form.field('code')}
        />
      )}
      {form.failure && <Alert severity={isAsking ? 'info' : 'error'}>{form.failure.message}</Alert>}
      <Button type="submit" variant="primary" busy={form.busy}>
        Ingresar
      </Button>
    </form>
  );
}

function ForgottenForm(): ReactElement {
  const [isSent, setSent] = useState(false);
  const form = useForm({
    initial: { email: '' },
    async send({ email }) {
      await call(forgotStaffPassword, { email, token: await captchaToken('forgot_password') });
      setSent(true);
    },
  });
  if (isSent)
    return (
      <Alert severity="success">
        Si ese email es de alguien del equipo, el enlace ya salió. Vence en una hora.
      </Alert>
    );
  return (
    <form {...form.props} className={stack}>
      <Field label="Email" type="email" autoComplete="email" {...form.field('email')} />
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <Button type="submit" variant="primary" busy={form.busy}>
        Enviar el enlace
      </Button>
    </form>
  );
}
