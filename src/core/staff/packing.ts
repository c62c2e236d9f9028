/** What the warehouse has put in a delivery so far, box by box. */
import type { InputOf } from '../contract/endpoint';
import { moveDelivery, type CarriedProduct } from '../contract/operator/deliveries';
import type { Checked } from '../rules/bankCodes';

export type PackedLot = CarriedProduct['lots'][number];

export interface Packed {
  /** The units that go, as typed. */
  sent: string;
  lots: PackedLot[];
  /** Boxes that were scanned by a plain barcode, which names no lot. */
  plain: number;
}

/** By product id. A product that is left out is as the gateway has it. */
export type Packing = Partial<Record<string, Packed>>;

export function packedOf(packing: Packing, product: CarriedProduct): Packed {
  return (
    packing[product.idProduct] ?? { sent: String(product.units), lots: product.lots, plain: 0 }
  );
}

export function unitsInLots({ lots }: Packed): number {
  return lots.reduce((sum, lot) => sum + lot.units, 0);
}

export function unitsPacked(packed: Packed): number {
  return unitsInLots(packed) + packed.plain;
}

/** Adds boxes of a lot or, with an empty name, of none. Nothing is added beside a fault. */
export function pack(product: CarriedProduct, packed: Packed, boxes: PackedLot): Checked<Packed> {
  const name = boxes.lot.trim().toUpperCase();
  const repeated = boxes.serials.find((serial) =>
    packed.lots.some((lot) => lot.serials.includes(serial)),
  );
  if (product.recalledLots.includes(name))
    return {
      fault: `El lote ${name} de ${product.productName} tiene un retiro de mercado. Apartá la caja.`,
    };
  if (repeated) return { fault: `Esa caja ya se escaneó (serie ${repeated}).` };
  const after = name
    ? { ...packed, lots: withLot(packed.lots, boxes) }
    : { ...packed, plain: packed.plain + boxes.units };
  if (unitsPacked(after) <= product.confirmed) return { value: after };
  return {
    fault: `Sobran unidades de ${product.productName}: el reparto lleva ${product.confirmed}.`,
  };
}

/** A lot that is typed in names, first of all, the boxes that were scanned without one. */
export function nameLot(
  product: CarriedProduct,
  packed: Packed,
  boxes: PackedLot,
): Checked<Packed> {
  return pack(product, { ...packed, plain: Math.max(0, packed.plain - boxes.units) }, boxes);
}

function withLot(lots: readonly PackedLot[], boxes: PackedLot): PackedLot[] {
  const same = lots.find(({ lot }) => lot.toUpperCase() === boxes.lot.trim().toUpperCase());
  if (!same) return [...lots, { ...boxes, lot: boxes.lot.trim() }];
  const joined = {
    lot: same.lot,
    expiresOn: same.expiresOn ?? boxes.expiresOn,
    units: same.units + boxes.units,
    serials: [...same.serials, ...boxes.serials],
  };
  return lots.map((lot) => (lot === same ? joined : lot));
}

/** A delivery joins several orders, so it may pass the most that one line of an order has. */
export function unitsToSend({ sent }: Packed): number | undefined {
  return /^\s*\d+\s*$/.test(sent) ? Number(sent) : undefined;
}

/** Why a product cannot leave as it is packed. */
export function faultOfPacked(product: CarriedProduct, packed: Packed): string | undefined {
  const sent = unitsToSend(packed);
  if (sent === undefined || sent > product.confirmed) return `Escribí de 0 a ${product.confirmed}.`;
  const inLots = unitsInLots(packed);
  if (inLots > 0 && inLots !== sent) return `Los lotes suman ${inLots}.`;
  return unitsPacked(packed) > sent ? `Se escanearon ${unitsPacked(packed)}.` : undefined;
}

/** The lines and lots of the call that dispatches it. */
export function toDispatch(
  products: readonly CarriedProduct[],
  packing: Packing,
): Pick<InputOf<typeof moveDelivery>, 'lines' | 'lots'> {
  const all = products.map((product) => ({
    product,
    code: product.idProduct,
    ...packedOf(packing, product),
  }));
  return {
    lines: all.map(({ code, sent }) => ({ code, units: Number(sent) })),
    lots: all.flatMap(({ product, code, lots }) => {
      // A lot with no name clears those that the gateway had.
      if (lots.length === 0) return product.lots.length > 0 ? [{ code, lot: '' }] : [];
      return lots.map((lot) => ({ ...lot, code, expiresOn: lot.expiresOn ?? undefined }));
    }),
  };
}
