import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import {
  adjustStock,
  MAX_IMAGES,
  setProductImage,
  showProduct,
} from '../../../core/contract/operator/products';
import { isExempt } from '../../../core/rules/exemption';
import { formatDate, formatInteger, formatPercent } from '../../../core/rules/format';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { Alert } from '../../ui/Alert';
import { row } from '../../ui/base.css';
import type { Figure } from '../../ui/Figures';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Action } from '../kit/Action';
import { asWhole, counted, REASON } from '../kit/fields';
import { PRODUCT_FLAGS } from '../kit/labels';
import { FactsPanel, Page } from '../kit/Page';
import { RecordLink, useRecordId } from '../kit/places';
import { useRead } from '../kit/useRead';
import { EditProduct, EXEMPT, FLAG_NAMES } from './EditProduct';
import { nameProduct } from './ProductListPage';
import { describeCode, Merge, RemoveCode, Retirement } from './productActions';

type Shown = OutputOf<typeof showProduct>;

export function ProductPage(): ReactElement {
  return (
    <Loaded from={useRead(showProduct, { code: useRecordId() })}>
      {(product) => <ProductView product={product} />}
    </Loaded>
  );
}

function ProductView({ product }: { product: Shown }): ReactElement {
  const { price, pricedOn, stock, centreStock, monthlyCap, idProduct, successor } = product;
  const actions = (
    <>
      <AddPicture product={product} />
      {stock !== null && <AdjustStock product={product} />}
      <EditProduct product={product} />
    </>
  );
  return (
    <Page
      title={nameProduct(product)}
      lead={[product.drug, product.lab].filter(Boolean).join(' · ')}
      actions={actions}
    >
      {product.isRetired && (
        <Alert severity="warning">
          Discontinuado.{' '}
          {successor && (
            <>
              Lo reemplaza{' '}
              <RecordLink kind="product" id={successor.idProduct}>
                {successor.productName}
              </RecordLink>
            </>
          )}
        </Alert>
      )}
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
          ['Ofertas', product.offers.join(' · ')],
          ['Códigos', [`Producto ${idProduct}`, ...product.codes.map(describeCode)].join(' · ')],
        ]}
      />
      <div className={row}>
        <Retirement {...product} />
        <Merge duplicate={{ idProduct, productName: nameProduct(product) }} />
        <RemoveCode {...product} />
      </div>
    </Page>
  );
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
