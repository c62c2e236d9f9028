import { RotateCcw } from 'lucide';
import type { ReactElement } from 'react';
import { ApiError } from '../../../core/api/ApiError';
import type { CarriedProduct } from '../../../core/contract/operator/deliveries';
import type { Checked } from '../../../core/rules/bankCodes';
import { formatDate } from '../../../core/rules/format';
import { MAX_LOT_LENGTH } from '../../../core/rules/returns';
import {
  faultOfPacked,
  nameLot,
  packedOf,
  unitsInLots,
  unitsPacked,
  type Packed,
  type PackedLot,
  type Packing,
} from '../../../core/staff/packing';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { countColumn } from '../../ui/columns';
import { control } from '../../ui/control.css';
import { readTypedDay } from '../../ui/DayField';
import { fault } from '../../ui/Field.css';
import { Table, type Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { AS_DAY, asWhole } from '../kit/fields';
import { unitsBox } from '../kit/kit.css';
import { actionsColumn } from '../kit/staffColumns';

interface PackedProductsProps {
  products: readonly CarriedProduct[];
  packing: Packing;
  update(product: CarriedProduct, next: (packed: Packed) => Checked<Packed>): Checked<Packed>;
}

export function describeLot({ lot, expiresOn, units }: PackedLot): string {
  return `Lote ${lot}${expiresOn ? `, vence ${formatDate(expiresOn)}` : ''} (${units})`;
}

export function PackedProducts({ products, packing, update }: PackedProductsProps): ReactElement {
  const packed = (product: CarriedProduct): Packed => packedOf(packing, product);
  const set = (product: CarriedProduct, change: Partial<Packed>): unknown =>
    update(product, (held) => ({ value: { ...held, ...change } }));
  const columns: Column<CarriedProduct>[] = [
    {
      header: 'Producto',
      kind: 'title',
      cell: (product) => (
        <>
          {product.productName}
          <p className={small}>{packed(product).lots.map(describeLot).join(' · ')}</p>
          <p className={fault}>{faultOfPacked(product, packed(product))}</p>
        </>
      ),
    },
    countColumn('Confirmadas', (product) => product.confirmed),
    {
      header: 'Escaneadas',
      kind: 'amount',
      cell: (product) => (
        <Badge tone={unitsPacked(packed(product)) === product.confirmed ? 'success' : 'neutral'}>
          {unitsPacked(packed(product))}
        </Badge>
      ),
    },
    {
      header: 'Salen',
      kind: 'amount',
      cell: (product) => (
        <input
          className={`${control} ${unitsBox}`}
          inputMode="numeric"
          aria-label={`Unidades que salen de ${product.productName}`}
          aria-invalid={!!faultOfPacked(product, packed(product))}
          value={packed(product).sent}
          onChange={(event) => set(product, { sent: event.currentTarget.value })}
        />
      ),
    },
    actionsColumn((product) => (
      <>
        <AddLot
          product={product}
          left={product.confirmed - unitsInLots(packed(product))}
          update={update}
        />
        <Button
          variant="quiet"
          icon={RotateCcw}
          label={`Volver a contar ${product.productName}`}
          onClick={() => set(product, { lots: [], plain: 0 })}
        />
      </>
    )),
  ];
  return (
    <Table
      label="Productos del reparto"
      columns={columns}
      rows={products}
      rowKey={({ idProduct }) => idProduct}
    />
  );
}

function AddLot({
  product,
  left,
  update,
}: { product: CarriedProduct; left: number } & Pick<PackedProductsProps, 'update'>): ReactElement {
  return (
    <Action
      label="Cargar lote"
      title={product.productName}
      about={product.productName}
      variant="quiet"
      disabled={left <= 0}
      fields={[
        { name: 'lot', label: 'Lote', maxLength: MAX_LOT_LENGTH },
        { name: 'expiry', label: 'Vencimiento', isOptional: true, ...AS_DAY },
        { name: 'units', label: 'Unidades', initial: String(left), ...asWhole(1, left) },
      ]}
      send={({ lot, expiry, units }) => {
        const boxes = {
          lot,
          expiresOn: readTypedDay(expiry) ?? null,
          units: Number(units),
          serials: [],
        };
        const { fault } = update(product, (packed) => nameLot(product, packed, boxes));
        return fault ? Promise.reject(new ApiError(400, 'bad_lot', fault)) : Promise.resolve(lot);
      }}
      done={(lot) => `Anotamos el lote ${lot}.`}
    />
  );
}
