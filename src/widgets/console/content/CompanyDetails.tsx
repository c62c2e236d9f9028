import type { ReactElement } from 'react';
import {
  setCompany,
  setLogo,
  setTerms,
  showCompany,
} from '../../../core/contract/operator/content';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { padded } from '../../ui/base.css';
import { Figures } from '../../ui/Figures';
import { divided } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Action } from '../kit/Action';
import { Toolbar } from '../kit/Page';
import { useRead } from '../kit/useRead';

const FIELDS = [
  { name: 'name', label: 'Nombre', maxLength: 80 },
  { name: 'phone', label: 'Teléfono', isOptional: true, isShort: true },
  { name: 'whatsapp', label: 'WhatsApp', isOptional: true, isShort: true },
  { name: 'email', label: 'Email', isOptional: true, isShort: true },
  { name: 'cuit', label: 'CUIT', isOptional: true, isShort: true },
  { name: 'taxDataUrl', label: 'Dirección de Data Fiscal', isOptional: true },
] as const;

export function CompanyDetails(): ReactElement {
  return (
    <Loaded from={useRead(showCompany, {})}>
      {(company) => (
        <>
          <Toolbar>
            <Action
              label="Editar los datos"
              confirm="Guardar"
              fields={FIELDS}
              stored={{
                version: company.version,
                values: Object.fromEntries(FIELDS.map(({ name }) => [name, company[name] ?? ''])),
              }}
              send={(typed, { version }) => callAsStaff(setCompany, { ...typed, version })}
              done={() => 'Guardamos los datos.'}
            />
            <Action
              label="Cambiar el logo"
              wantsFile="una imagen de hasta 100 kB"
              send={(_, { file }) => callAsStaff(setLogo, {}, { file })}
              done={() => 'Guardamos el logo.'}
            />
            <Action
              label="Cambiar los términos"
              wantsFile="un archivo de texto"
              send={(_, { file }) => callAsStaff(setTerms, {}, { file })}
              done={() => 'Publicamos los términos.'}
            >
              <p>Reemplaza los términos y condiciones del portal.</p>
            </Action>
          </Toolbar>
          <div className={`${padded} ${divided}`}>
            <Figures
              items={[
                ...FIELDS.map(({ name, label }) => [label, company[name] ?? '—'] as const),
                [
                  'Logo',
                  company.logoUrl ? (
                    <img key="logo" src={company.logoUrl} alt="El logo actual" height={36} />
                  ) : (
                    '—'
                  ),
                ],
              ]}
            />
          </div>
        </>
      )}
    </Loaded>
  );
}
