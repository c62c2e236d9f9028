import type { ReactElement } from 'react';
import {
  removePartnerLogo,
  setPartnerAccent,
  setPartnerLogo,
  type ListedPartner,
} from '../../../core/contract/operator/partners';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Action } from '../kit/Action';

const ACCENT = {
  name: 'accent',
  label: 'Color',
  isOptional: true,
  maxLength: 40,
  hint: 'Como #6334c0. Vacío, es el de siempre. El texto se ajusta para que se lea.',
} as const;

/** Changes the accent and the logo of a partner's sign-in window. */
export function PartnerLook({ partner }: { partner: ListedPartner }): ReactElement {
  const { key, name, accent, hasLogo } = partner;
  const shared = { about: name, variant: 'quiet' } as const;
  return (
    <>
      <Action
        {...shared}
        label="Color"
        title={`Color de la ventana de ${name}`}
        confirm="Guardar"
        fields={[{ ...ACCENT, initial: accent ?? '' }]}
        send={(typed) => callAsStaff(setPartnerAccent, { key, accent: typed.accent || null })}
        done={() => 'Guardamos el color.'}
      />
      <Action
        {...shared}
        label="Logo"
        title={`Logo de la ventana de ${name}`}
        confirm="Guardar"
        wantsFile="una imagen de hasta 100 kB"
        send={(_, { file }) => callAsStaff(setPartnerLogo, { key }, { file })}
        done={() => 'Guardamos el logo.'}
      />
      {hasLogo && (
        <Action
          {...shared}
          label="Sacar el logo"
          send={() => callAsStaff(removePartnerLogo, { key })}
          done={() => 'Sacamos el logo.'}
        >
          <p>La ventana de ingreso de {name} queda solo con el nombre de la droguería.</p>
        </Action>
      )}
    </>
  );
}
