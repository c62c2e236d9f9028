import type { ReactElement } from 'react';
import type { InputOf, OutputOf } from '../../../core/contract/endpoint';
import {
  adjustStock,
  editProduct,
  MAX_IMAGES,
  setProductImage,
  showProduct,
} from '../../../core/contract/operator/products';
import { printedBarcode } from '../../../core/rules/codes';
import { isExempt } from '../../../core/rules/exemption';
import { formatDate, formatInteger, formatMoney, formatPercent } from '../../../core/rules/format';
import { MAX_QUANTITY } from '../../../core/rules/quantity';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import type { Figure } from '../../ui/Figures';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Action } from '../kit/Action';
import {
  AS_MONEY,
  asWhole,
  counted,
  pesosOf,
  REASON,
  typedPesos,
  YES,
  yesOrNo,
} from '../kit/fields';
import { PRODUCT_FLAGS, PRODUCT_LABELS } from '../kit/labels';
import { FactsPanel, Page } from '../kit/Page';
import { useRecordId } from '../kit/places';
import { useRead } from '../kit/useRead';
import type { Values } from '../kit/useRecordForm';
import { nameProduct } from './ProductListPage';

type Shown = OutputOf<typeof showProduct>;

type Flag = keyof typeof PRODUCT_FLAGS;
const FLAG_NAMES = Object.keys(PRODUCT_FLAGS) as Flag[];

const SCHEMES: Partial<Record<string, string>> = {
  gtin: 'Código de barras',
  own: 'Código propio',
  troquel: 'Troquel',
  alfabeta: 'Alfabeta',
};

const EXEMPT = 'Exento';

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

export function ProductPage(): ReactElement {
  return (
    <Loaded from={useRead(showProduct, { code: useRecordId() })}>
      {(product) => <ProductView product={product} />}
    </Loaded>
  );
}

function ProductView({ product }: { product: Shown }): ReactElement {
  const { price, pricedOn, stock, centreStock, monthlyCap } = product;
  const actions = (
    <>
      <AddPicture product={product} />
      {stock !== null && <AdjustStock product={product} />}
      <EditProduct product={product} />
    </>
  );
  const codes = product.codes.map(
    ({ scheme, code }) =>
      `${SCHEMES[scheme] ?? scheme} ${scheme === 'gtin' ? printedBarcode(code) : code}`,
  );
  return (
    <Page
      title={nameProduct(product)}
      lead={[product.drug, product.lab].filter(Boolean).join(' · ')}
      actions={actions}
    >
      <FactsPanel
        isLarge
        items={[
          [
            pricedOn ? `PVP desde el ${formatDate(pricedOn)}` : 'PVP',
            price === null ? 'Sin precio' : <Money key="price" pesos={price} />,
          ],
          ['Stock', stock === null ? 'No se lleva' : formatInteger(stock)],
          ...centreStock.map(({ centreId, units }): Figure => [
            `En ${centreId}`,
            formatInteger(units),
          ]),
        ]}
      />
      <FactsPanel
        items={[
          ['IVA', isExempt(product) ? EXEMPT : formatPercent(product.taxRate)],
          ['Venta', `De ${formatInteger(product.minOrder)} a ${formatInteger(product.maxSales)}`],
          ['Unidades por paquete', String(product.packSize)],
          ['Cupo mensual', monthlyCap !== null && formatInteger(monthlyCap)],
          [
            'Es',
            FLAG_NAMES.filter((flag) => product[flag])
              .map((flag) => PRODUCT_FLAGS[flag])
              .join(', '),
          ],
          ['Imágenes', String(product.images)],
          ['Códigos', [`Producto ${product.idProduct}`, ...codes].join(' · ')],
        ]}
      />
    </Page>
  );
}

function EditProduct({ product }: { product: Shown }): ReactElement {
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

function AdjustStock({
  product: { idProduct: code, centreStock },
}: {
  product: Shown;
}): ReactElement {
  const units = {
    name: 'units',
    label: 'Unidades',
    hint: 'Con un menos adelante, se restan.',
    ...asWhole(-1_000_000, 1_000_000),
  } as const;
  const centre = {
    name: 'centreId',
    label: 'Centro',
    isShort: true,
    options: centreStock.map(({ centreId }) => [centreId, centreId] as const),
  } as const;
  return (
    <Action
      label="Ajustar el stock"
      needs={['catalogue.stock']}
      fields={centreStock.length > 0 ? [units, centre, REASON] : [units, REASON]}
      outcome={(typed) => (
        <Alert>
          Vas a {Number(typed.units) < 0 ? 'restar' : 'sumar'}{' '}
          <strong>{counted(Math.abs(Number(typed.units)), 'unidad', 'unidades')}</strong>.
        </Alert>
      )}
      send={(typed, { key }) =>
        callAsStaff(adjustStock, { ...typed, code, units: Number(typed.units) }, { key })
      }
      done={({ stock }) => `El stock quedó en ${formatInteger(stock ?? 0)}.`}
    />
  );
}

function AddPicture({ product: { idProduct: code, images } }: { product: Shown }): ReactElement {
  const positions = Array.from(
    { length: Math.min(images + 1, MAX_IMAGES) },
    (_, at) =>
      [
        String(at + 1),
        at < images ? `Reemplazar la ${at + 1}, y quitar las siguientes` : 'Agregarla',
      ] as const,
  );
  return (
    <Action
      label="Subir una imagen"
      needs={['catalogue.edit']}
      wantsFile="una imagen PNG, JPEG o WebP de hasta 1 MB"
      fields={[{ name: 'position', label: 'Lugar', options: positions.reverse() }]}
      send={({ position }, { file }) =>
        callAsStaff(setProductImage, { code, position: Number(position) }, { file })
      }
      done={() => 'Guardamos la imagen.'}
    />
  );
}
