/** Made-up products: real generic drugs, invented laboratories and brands, in-store barcodes (20–29). */
import type { NewProduct } from '../../server/catalogue/addProducts';
import { addDays } from '../../server/platform/time';
import { gtinCheckDigit } from '../../src/core/rules/codes';
import { DRUGS, type Drug } from './drugs';
import { seededRandom, type Random } from './random';

type Fields = Omit<NewProduct['product'], 'id'>;

const FIRST_ID = 1_000_000_001;

const LABS = [
  'Aconcagua',
  'Calafate',
  'Ceibal',
  'Huemul',
  'Iberá',
  'Lanín',
  'Ñandubay',
  'Pampero',
  'Quillén',
  'Talampaya',
  'Tronador',
  'Yacaré',
];

const BOXES: Record<string, [label: string, units: number, priceFactor: number][]> = {
  solid: [
    ['x 10', 10, 1],
    ['x 30', 30, 2.6],
    ['x 60', 60, 4.8],
  ],
  liquid: [
    ['x 60 ml', 1, 1],
    ['x 120 ml', 1, 1.7],
  ],
  topical: [
    ['x 20 g', 1, 1],
    ['x 50 g', 1, 2.1],
  ],
  single: [
    ['x 1', 1, 1],
    ['x 2', 2, 1.9],
  ],
};

const BOXES_OF_FORM: Record<string, string> = {
  'comp.': 'solid',
  'cáps.': 'solid',
  'susp.': 'liquid',
  jarabe: 'liquid',
  gel: 'topical',
  crema: 'topical',
};

const BRANDS = ['Brisa Austral', 'Cardón', 'Lapacho', 'Piel de Luna', 'Salinas', 'Verbena'];

/** Name, sizes, category, subcategory and pesos. */
const COUNTER_GOODS: [string, string[], string, string, number][] = [
  ['Protector solar FPS 50', ['120 ml', '200 ml'], 'Cuidado de la piel', 'Solares', 14500],
  ['Crema hidratante', ['100 g', '250 g'], 'Cuidado de la piel', 'Hidratación', 7900],
  ['Agua micelar', ['200 ml', '400 ml'], 'Cuidado de la piel', 'Limpieza', 6800],
  ['Champú anticaspa', ['200 ml', '400 ml'], 'Higiene', 'Cabello', 5200],
  ['Crema dental', ['70 g', '140 g'], 'Higiene', 'Bucal', 2600],
  ['Alcohol en gel', ['60 ml', '250 ml'], 'Higiene', 'Manos', 1500],
  ['Pañales talle G', ['x 30', 'x 60'], 'Bebés', 'Pañales', 12400],
  ['Óleo calcáreo', ['250 ml', '500 ml'], 'Bebés', 'Limpieza', 4300],
  ['Eau de parfum', ['50 ml', '100 ml'], 'Fragancias', 'Perfumes', 38000],
  ['Colonia fresca', ['100 ml', '200 ml'], 'Fragancias', 'Colonias', 11500],
  ['Magnesio', ['x 30', 'x 60'], 'Vida sana', 'Suplementos', 8600],
  ['Omega 3', ['x 30', 'x 60'], 'Vida sana', 'Suplementos', 12900],
  ['Barra de cereal sin TACC', ['x 6', 'x 12'], 'Vida sana', 'Alimentos', 3700],
];

export function demoProducts(today: string): NewProduct[] {
  const random = seededRandom(2026);
  const described = [...DRUGS.flatMap((drug) => medicines(drug, random)), ...counterGoods(random)];
  return described.map((fields, index) => {
    const body = `${20 + (index % 10)}${String(7_100_000 + index * 37).padStart(10, '0')}`;
    const gtin = `0${body}${gtinCheckDigit(body)}`;
    const product = { ...fields, ...saleFields(fields, random, today), id: FIRST_ID + index, gtin };
    const codes = [{ scheme: 'gtin', code: gtin }];
    if (fields.isMedicinal) codes.push({ scheme: 'troquel', code: String(9_100_001 + index) });
    return { product, codes };
  });
}

function medicines(drug: Drug, random: Random): Fields[] {
  const boxes = BOXES[BOXES_OF_FORM[drug.form] ?? 'single'] ?? [];
  return LABS.filter(() => random.chance(0.48)).flatMap((lab) => {
    const labFactor = random.between(85, 125) / 100;
    return drug.strengths.flatMap((strength, step) =>
      boxes.map(([box, packageUnits, boxFactor]) => ({
        name: `${drug.name} ${lab}`.toUpperCase(),
        presentation: `${strength} ${drug.form} ${box}`,
        drug: drug.name.toLowerCase(),
        form: drug.form,
        lab,
        sector: 'Medicamentos',
        category: drug.category,
        subcategory: drug.subcategory,
        segment: drug.price < 2700 ? 'Venta libre' : 'Bajo receta',
        subsegment: packageUnits > 10 ? 'Tratamiento prolongado' : 'Tratamiento corto',
        pvp: Math.round(drug.price * labFactor * boxFactor * 1.43 ** step * 100.37),
        packageUnits,
        isMedicinal: true,
        isCool: drug.traits.includes('cool'),
        isTraceable: drug.traits.includes('traceable'),
        isCritical: drug.traits.includes('critical'),
        needsVale: drug.traits.includes('vale'),
      })),
    );
  });
}

function counterGoods(random: Random): Fields[] {
  return COUNTER_GOODS.flatMap(([name, sizes, category, subcategory, price]) =>
    BRANDS.flatMap((brand) =>
      sizes.map((presentation, step) => ({
        name: `${brand} ${name}`.toUpperCase(),
        presentation,
        lab: brand,
        sector: 'Perfumería',
        category,
        subcategory,
        segment: 'Consumo masivo',
        subsegment: step === 0 ? 'Tamaño individual' : 'Tamaño familiar',
        pvp: Math.round(price * 1.75 ** step * random.between(85, 125)),
        taxRate: 21,
        isMedicinal: false,
        isPriceSuggested: true,
        isFragrance: category === 'Fragancias',
        isHealthy: category === 'Vida sana',
      })),
    ),
  );
}

/** Stock, limits and deals. Most products have none of the last two. */
function saleFields(fields: Fields, random: Random, today: string): Partial<Fields> {
  const base = {
    pricedOn: addDays(today, -random.between(1, 20)),
    stock: random.chance(0.06) ? 0 : random.between(200, 6000),
    isNew: random.chance(0.03),
    ...(fields.isCritical && { monthlyCap: 40, maxSales: 20 }),
  };
  const offerEndsOn = addDays(today, 365);
  const tier = (minimum: number, discountPercentage: number): Fields['offerTiers'] & object => [
    { minimum, discountPercentage },
  ];
  const variants: Partial<Fields>[] = [
    { pvp: null, pricedOn: null },
    { stock: random.between(1, 8) },
    { minOrder: random.pick([2, 3, 5]) },
    { maxSales: random.pick([10, 24, 50]) },
    { packSize: random.pick([6, 12]) },
    { offerEndsOn, offerTiers: tier(random.pick([3, 5, 6]), random.between(5, 15)) },
    { offerEndsOn, offerTiers: [...tier(5, 6), ...tier(10, 10), ...tier(20, 14)] },
    { offerEndsOn, offerTiers: tier(10, random.between(15, 25)), isTransfer: true },
    {
      offerEndsOn,
      offerTiers: tier(2, random.between(12, 20)),
      unmissableGroup: fields.isMedicinal ? 'Botiquín' : 'Temporada',
    },
  ];
  const variant = random.chance(0.18) ? random.pick(variants) : {};
  // Narcotics are never promoted.
  return fields.needsVale && variant.offerTiers ? base : { ...base, ...variant };
}
