import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useEffect, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { captchaToken, prepareCaptcha } from '../../../core/auth/captcha';
import { forgotPassword } from '../../../core/contract/passwords';
import { fill } from '../../../core/messages';
import { faultOfField } from '../../../core/rules/userFields';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { useForm } from '../../ui/useForm';
import { Card } from './Card';
import { passwordText as text } from './messages';
import { OnOwnSite } from './OnOwnSite';

export function ForgotPassword(): ReactElement {
  return (
    <Card title={text.forgotTitle} lead={text.forgotLead}>
      <OnOwnSite>
        <AskForLink />
      </OnOwnSite>
    </Card>
  );
}

function AskForLink(): ReactElement {
  useSignals();
  useEffect(prepareCaptcha, []);
  const sentTo = useSignal('');
  const form = useForm({
    initial: { email: '' },
    check: ({ email }) => ({ email: faultOfField('email', email) }),
    async send({ email }) {
      sentTo.value = '';
      await call(forgotPassword, { email, token: await captchaToken('forgot_password') });
      sentTo.value = email.trim();
    },
  });
  return (
    <form className={stack} {...form.props}>
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      {sentTo.value && (
        <Alert severity="success">{fill(text.linkSent, { email: sentTo.value })}</Alert>
      )}
      <Field
        label={text.email}
        type="email"
        autoComplete="email"
        required
        {...form.field('email')}
      />
      <Button type="submit" variant="primary" busy={form.busy}>
        {text.sendLink}
      </Button>
    </form>
  );
}
