import type { ReactElement } from 'react';
import type { InputOf, OutputOf } from '../../../core/contract/endpoint';
import { editProduct, showProduct } from '../../../core/contract/operator/products';
import { isExempt } from '../../../core/rules/exemption';
import { formatMoney } from '../../../core/rules/format';
import { MAX_QUANTITY } from '../../../core/rules/quantity';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { Action } from '../kit/Action';
import { AS_MONEY, asWhole, pesosOf, REASON, typedPesos, YES, yesOrNo } from '../kit/fields';
import { PRODUCT_FLAGS, PRODUCT_LABELS } from '../kit/labels';
import type { Values } from '../kit/useRecordForm';

type Shown = OutputOf<typeof showProduct>;
type Flag = keyof typeof PRODUCT_FLAGS;
export const FLAG_NAMES = Object.keys(PRODUCT_FLAGS) as Flag[];

export const EXEMPT = 'Exento';

const UNITS = asWhole(1, MAX_QUANTITY);

const FIELDS = [
  { name: 'name', label: PRODUCT_LABELS.name, maxLength: 200 },
  {
    name: 'presentation',
    label: PRODUCT_LABELS.presentation,
    isShort: true,
    isOptional: true,
    maxLength: 200,
  },
  { name: 'drug', label: PRODUCT_LABELS.drug, isShort: true, isOptional: true, maxLength: 400 },
  { name: 'lab', label: PRODUCT_LABELS.lab, isShort: true, isOptional: true, maxLength: 200 },
  {
    name: 'price',
    label: PRODUCT_LABELS.price,
    isOptional: true,
    hint: 'Sin precio no se vende.',
    ...AS_MONEY,
  },
  {
    name: 'taxRate',
    label: PRODUCT_LABELS.taxRate,
    isShort: true,
    check: (typed: string) =>
      /^(exento|\d\d?(,\d\d?)?)$/i.test(typed) ? undefined : 'Escribilo como 21, 10,5 o Exento.',
  },
  { name: 'minOrder', label: PRODUCT_LABELS.minOrder, ...UNITS },
  { name: 'maxSales', label: PRODUCT_LABELS.maxSales, ...UNITS },
  { name: 'packSize', label: PRODUCT_LABELS.packSize, ...UNITS },
  {
    name: 'monthlyCap',
    label: PRODUCT_LABELS.monthlyCap,
    isOptional: true,
    ...asWhole(0, 1_000_000),
  },
  ...FLAG_NAMES.map(
    (name) => ({ name, label: PRODUCT_FLAGS[name], kind: 'box', isShort: true }) as const,
  ),
  REASON,
] as const;

export function EditProduct({ product }: { product: Shown }): ReactElement {
  const { idProduct: code, name, presentation, drug, lab, price, version } = product;
  const values = {
    ...{ name, presentation, drug, lab },
    price: typedPesos(price),
    taxRate: isExempt(product) ? EXEMPT : String(product.taxRate).replace('.', ','),
    minOrder: String(product.minOrder),
    maxSales: String(product.maxSales),
    packSize: String(product.packSize),
    monthlyCap: String(product.monthlyCap ?? ''),
    ...Object.fromEntries(FLAG_NAMES.map((flag) => [flag, yesOrNo(product[flag])])),
  };
  const describe = (pesos: number | null): string =>
    pesos === null ? 'sin precio' : formatMoney(pesos);
  return (
    <Action
      label="Editar"
      title="Editar el producto"
      confirm="Guardar"
      variant="primary"
      needs={['catalogue.edit']}
      isWide
      fields={FIELDS}
      stored={{ version, values }}
      outcome={(typed) =>
        toEdit(typed).price !== price && (
          <Alert>
            El PVP pasa de {describe(price)} a{' '}
            <strong>{describe(toEdit(typed).price ?? null)}</strong>.
          </Alert>
        )
      }
      send={(typed, seen) =>
        callAsStaff(editProduct, { ...toEdit(typed), code, version: seen.version })
      }
      done={() => 'Guardamos el producto.'}
    >
      <p>Un archivo posterior que traiga estas columnas las reemplaza.</p>
    </Action>
  );
}

function toEdit(
  typed: Values<(typeof FIELDS)[number]['name']>,
): Omit<InputOf<typeof editProduct>, 'code'> {
  const { name, presentation, drug, lab, reason, price, monthlyCap } = typed;
  // Exempt goods have no number for a rate.
  const rate = Number(typed.taxRate.replace(',', '.'));
  return {
    ...{ name, presentation, drug, lab, reason },
    price: price ? pesosOf(price) : null,
    taxRate: rate || 0,
    isZeroRated: rate === 0,
    minOrder: Number(typed.minOrder),
    maxSales: Number(typed.maxSales),
    packSize: Number(typed.packSize),
    monthlyCap: monthlyCap ? Number(monthlyCap) : null,
    ...Object.fromEntries(FLAG_NAMES.map((flag) => [flag, typed[flag] === YES])),
  };
}
