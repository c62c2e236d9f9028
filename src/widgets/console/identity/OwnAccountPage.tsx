import { useState, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { captchaToken } from '../../../core/auth/captcha';
import { changeStaffPassword } from '../../../core/contract/operator/staffIdentity';
import { PASSWORD_TEXT } from '../../../core/rules/passwords';
import { keepStaffTokens } from '../../../core/staff/session';
import { padded } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Action } from '../kit/Action';
import { narrowForm } from '../kit/kit.css';
import { useMe } from '../kit/me';
import { FactsPanel, Page, Panel } from '../kit/Page';
import { AddSecondFactor } from './SecondFactor';

const PASSWORDS = [
  { name: 'password', label: 'Contraseña actual', kind: 'password' },
  {
    name: 'newPassword',
    label: 'Contraseña nueva',
    kind: 'password',
    hint: PASSWORD_TEXT.changeRule,
  },
  { name: 'confirmPassword', label: 'Repetí la contraseña nueva', kind: 'password' },
] as const;
const CODE = { name: 'code', label: 'Código de la app' } as const;

export function OwnAccountPage(): ReactElement {
  const { name, username, email, role, hasSecondFactor } = useMe();
  const [isAdding, setAdding] = useState(false);
  const changePassword = (
    <Action
      label="Cambiar la contraseña"
      fields={hasSecondFactor ? [...PASSWORDS, CODE] : PASSWORDS}
      send={async (typed) =>
        keepStaffTokens(
          await call(changeStaffPassword, {
            ...typed,
            username,
            token: await captchaToken('login'),
          }),
        )
      }
      done={() => 'Cambiamos tu contraseña, y cerramos tus otras sesiones.'}
    />
  );
  return (
    <Page title={name} actions={changePassword}>
      <FactsPanel
        items={[
          ['Usuario', username],
          ['Email', email],
          ['Rol', role],
        ]}
      />
      <div className={narrowForm}>
        <Panel
          title="Segundo factor"
          lead={
            hasSecondFactor
              ? 'Está activado. Si perdés el teléfono, alguien de Administración puede quitarlo.'
              : 'Un código de tu teléfono, además de la contraseña.'
          }
          actions={
            !hasSecondFactor &&
            !isAdding && <Button onClick={() => setAdding(true)}>Configurar</Button>
          }
        >
          {!hasSecondFactor && isAdding && (
            <div className={padded}>
              <AddSecondFactor />
            </div>
          )}
        </Panel>
      </div>
    </Page>
  );
}
