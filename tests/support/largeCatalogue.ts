/** A made-up catalogue of any size: the demo's drugs, under thousands of invented brands and makers. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DRUGS } from '../../demo/data/drugs';
import { seededRandom, type Random } from '../../demo/data/random';
import { gtinCheckDigit } from '../../src/core/rules/codes';
import type { ServedGateway } from './processes';

const PRODUCTS_PER_BRAND = 8;

function inventedWord(random: Random) {
  const syllable = () =>
    random.pick([...'bcdfglmnprstvz', 'br', 'cl', 'tr']) + random.pick([...'aeiou']);
  return (
    Array.from({ length: random.between(2, 3) }, syllable).join('') +
    random.pick(['n', 'l', 'x', 'tal', 'mina'])
  );
}

export function largeCatalogue(size: number) {
  const random = seededRandom(size);
  const labs = Array.from({ length: 300 }, () => inventedWord(random));
  const brands = Array.from({ length: Math.ceil(size / PRODUCTS_PER_BRAND) }, () => ({
    name: inventedWord(random).toUpperCase(),
    lab: random.pick(labs),
    drug: random.pick(DRUGS),
  }));
  return Array.from({ length: size }, (_, id) => {
    const { name, lab, drug } = brands[Math.floor(id / PRODUCTS_PER_BRAND)]!;
    const body = String(200_000_000_000 + id);
    const strength = random.pick(drug.strengths);
    const presentation = `${strength} ${drug.form} x ${random.pick([10, 14, 20, 28, 30, 60])}`;
    return {
      id,
      name,
      presentation,
      drug: drug.name,
      lab,
      barcode: body + gtinCheckDigit(body),
      price: drug.price,
    };
  });
}

export type Listed = ReturnType<typeof largeCatalogue>[number];

export function writeCatalogue(gateway: ServedGateway, products: Listed[]) {
  const file = join(gateway.database.dataDir, 'catalogue.csv');
  const rows = products.map((product) => [...Object.values(product), 1_000_000].join(';'));
  writeFileSync(
    file,
    ['codigo;nombre;presentacion;droga;laboratorio;ean;precio;stock', ...rows].join('\n'),
  );
  return file;
}

/** What buyers type, in equal parts: starts of words, several words, barcodes, and typos. */
export function typicalSearches(products: Listed[], count: number) {
  const random = seededRandom(7);
  const slip = (word: string) => {
    const at = random.between(1, word.length - 2);
    return (
      word.slice(0, at) +
      random.pick([word[at + 1]! + word[at], word[at + 1], `h${word[at + 1]}`]) +
      word.slice(at + 2)
    );
  };
  const kinds: ((product: Listed) => string)[] = [
    ({ name }) => name.slice(0, random.between(3, 6)),
    ({ drug }) => drug.slice(0, random.between(3, 8)),
    ({ name, presentation }) => `${name} ${presentation.split(' ')[0]}`,
    ({ drug, presentation }) => `${drug} ${presentation.split(' ')[0]}`,
    ({ drug, lab }) => `${lab} ${drug}`,
    ({ barcode }) => barcode,
    ({ name }) => slip(name),
    ({ drug }) => slip(drug),
  ];
  return Array.from({ length: count }, (_, index) =>
    kinds[index % kinds.length]!(random.pick(products)).toLowerCase(),
  );
}
