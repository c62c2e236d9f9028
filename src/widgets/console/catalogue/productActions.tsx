/** Retiring a product, merging it into another, and taking a code from it. */
import type { ReactElement, ReactNode } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import {
  mergeProducts,
  removeProductCode,
  setRetirement,
  showProduct,
  type Duplicate,
} from '../../../core/contract/operator/products';
import { printedBarcode } from '../../../core/rules/codes';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Action } from '../kit/Action';
import { REASON } from '../kit/fields';
import { useRead } from '../kit/useRead';
import { nameProduct } from './ProductListPage';

type Shown = OutputOf<typeof showProduct>;
type Named = Duplicate['kept'];

export const SCHEMES: Partial<Record<string, string>> = {
  gtin: 'Código de barras',
  own: 'Código propio',
  troquel: 'Troquel',
  alfabeta: 'Alfabeta',
};

export const MERGE_EFFECT =
  'El que se conserva recibe los códigos y el historial del otro, y mantiene su precio y su stock. No se puede deshacer.';

const CODE = { hint: 'El propio, el de barras o su número.', maxLength: 40 };

export function describeCode({ scheme, code, isAlias }: Shown['codes'][number]): string {
  return `${SCHEMES[scheme] ?? scheme} ${scheme === 'gtin' ? printedBarcode(code) : code}${isAlias ? ' (alternativo)' : ''}`;
}

/** Names the product of a typed code, so that a typo shows before it is saved. */
function ProductOfCode({ code }: { code: string }): ReactNode {
  const { data, error } = useRead(showProduct, { code });
  if (error) return <Alert severity="warning">{error.message}</Alert>;
  return (
    data && (
      <Alert>
        Es <strong>{nameProduct(data)}</strong> {data.lab}
      </Alert>
    )
  );
}

const nameTyped = (code: string): ReactNode => code && <ProductOfCode key={code} code={code} />;

export function Retirement({ idProduct: code, isRetired, successor }: Shown): ReactElement {
  return (
    <>
      <Action
        label={isRetired ? 'Cambiar el reemplazo' : 'Discontinuar'}
        needs={['catalogue.edit']}
        fields={[
          {
            name: 'next',
            label: 'Código del reemplazo',
            isOptional: true,
            initial: successor?.idProduct,
            ...CODE,
          },
          REASON,
        ]}
        outcome={({ next }) => nameTyped(next)}
        send={({ next, reason }) =>
          callAsStaff(setRetirement, {
            code,
            isRetired: true,
            successor: next || undefined,
            reason,
          })
        }
        done={() => 'El producto quedó discontinuado.'}
      >
        <p>
          Deja de venderse y sale del buscador. A quien lo pida le nombramos el reemplazo, sin
          cambiárselo.
        </p>
      </Action>
      {isRetired && (
        <Action
          label="Volver a venderlo"
          needs={['catalogue.edit']}
          fields={[REASON]}
          send={({ reason }) => callAsStaff(setRetirement, { code, isRetired: false, reason })}
          done={() => 'El producto vuelve a venderse.'}
        />
      )}
    </>
  );
}

export function Merge({ duplicate, kept }: { duplicate: Named; kept?: Named }): ReactElement {
  return (
    <Action
      label="Unir a otro"
      title={`Unir ${duplicate.productName} a otro producto`}
      confirm="Unir"
      about={kept && duplicate.productName}
      needs={['catalogue.edit']}
      isDestructive
      fields={[
        { name: 'other', label: 'Código del que se conserva', initial: kept?.idProduct, ...CODE },
        REASON,
      ]}
      outcome={({ other }) => nameTyped(other)}
      send={({ other, reason }) =>
        callAsStaff(mergeProducts, {
          pairs: [{ duplicate: duplicate.idProduct, kept: other }],
          reason,
        })
      }
      done={() => 'Ahora son un solo producto.'}
    >
      <p>{MERGE_EFFECT}</p>
    </Action>
  );
}

export function RemoveCode({ idProduct, codes }: Shown): ReactElement {
  const options = codes.map((one) => [`${one.scheme}:${one.code}`, describeCode(one)] as const);
  return (
    <Action
      label="Quitar un código"
      needs={['catalogue.edit']}
      disabled={codes.length === 0}
      fields={[{ name: 'chosen', label: 'Código', options }, REASON]}
      send={({ chosen, reason }) => {
        const [scheme = '', removed = ''] = chosen.split(/:(.*)/);
        return callAsStaff(removeProductCode, { code: idProduct, scheme, removed, reason });
      }}
      done={() => 'Quitamos el código.'}
    />
  );
}
