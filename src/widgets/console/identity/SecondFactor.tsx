import type { ReactElement } from 'react';
import {
  confirmSecondFactor,
  startSecondFactor,
} from '../../../core/contract/operator/staffIdentity';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { refreshConsole } from '../../../core/staff/live';
import { signOutOfConsole } from '../../../core/staff/session';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Field } from '../../ui/Field';
import { Failure, Loading } from '../../ui/states';
import { useForm } from '../../ui/useForm';
import { Secret } from '../kit/Secret';
import { useRead } from '../kit/useRead';
import { qrCode } from '../shell/shell.css';
import { CenteredCard } from './CenteredCard';

export function RequiredFactor(): ReactElement {
  return (
    <CenteredCard
      title="Configurá tu segundo factor"
      lead="La droguería lo pide para entrar a la consola."
    >
      <AddSecondFactor />
      <Button variant="quiet" onClick={signOutOfConsole}>
        Salir
      </Button>
    </CenteredCard>
  );
}

export function AddSecondFactor(): ReactElement {
  // It gives the same secret until a code proves it, so it may be asked for as a read is.
  const { data: offer, error, reload } = useRead(startSecondFactor, {});
  const form = useForm({
    initial: { code: '' },
    async send({ code }) {
      await callAsStaff(confirmSecondFactor, { code });
      showToast('Desde ahora te vamos a pedir un código al ingresar.', 'success');
      refreshConsole();
    },
  });
  if (!offer) return error ? <Failure message={error.message} onRetry={reload} /> : <Loading />;
  const { size, path } = offer.qr;
  return (
    <form {...form.props} className={stack}>
      <svg
        role="img"
        aria-label="Código QR para la app de autenticación"
        viewBox={`0 0 ${size} ${size}`}
        shapeRendering="crispEdges"
        className={qrCode}
      >
        <path d={path} />
      </svg>
      <Secret label="Clave para cargar a mano" value={offer.secret}>
        Escaneá el código con una app de autenticación, y escribí los seis dígitos que te muestre.
      </Secret>
      <Field
        label="Código de la app"
        inputMode="numeric"
        autoComplete="one-time-code"
        {...form.field('code')}
      />
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <Button type="submit" variant="primary" busy={form.busy}>
        Activar
      </Button>
    </form>
  );
}
