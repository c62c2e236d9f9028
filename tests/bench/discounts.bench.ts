/** What 50,000 discount rows cost a search and a confirmation, beside the same database with none. */
import { sql } from 'drizzle-orm';
import { openApp } from '../../server/app';
import { readConfig } from '../../server/platform/config';
import { addCartLines } from '../../src/core/contract/addMany';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendOrder } from '../../src/core/contract/orders';
import { searchProducts } from '../../src/core/contract/search';
import { report, reportGrowth, timed } from '../support/bench';
import { clientOf, inProcess, signInThrough } from '../support/client';
import { openFixtures } from '../support/fixtures';
import { largeCatalogue, typicalSearches } from '../support/largeCatalogue';
import { copyDatabase, prepareTemplate } from '../support/templates';

const [RULES, CUSTOMERS, LINES, SAMPLES] = [50_000, 500, 150, 200];

const catalogue = largeCatalogue(20_000);
const texts = typicalSearches(catalogue, SAMPLES);
const labs = [...new Set(catalogue.map(({ lab }) => lab))];
const items = Array.from({ length: LINES }, (_, at) => ({
  code: catalogue[at * 100]!.barcode,
  quantity: 1,
}));

/** Each customer has 60 laboratories' discounts and 40 net prices. */
const spread = (kunnrs: string[]) =>
  kunnrs.flatMap((kunnr) =>
    Array.from({ length: RULES / CUSTOMERS }, (_, at) =>
      at < 60 ? `${kunnr};;;${labs[at]};12;` : `${kunnr};;${at * 100};;;500,00`,
    ),
  );

/** The worst case: every row is the buyer's, and every product has a rule. */
const concentrated = ([kunnr]: string[]) =>
  [`${kunnr};`, ';Cadena', ';Todos']
    .flatMap((audience) => catalogue.map(({ id }) => `${audience};${id};;12;`))
    .slice(0, RULES);

async function distributorWith(rulesFor: (kunnrs: string[]) => string[]) {
  const { dataDir, env, remove } = await copyDatabase('empty');
  const { http, gateway } = await openApp(
    readConfig({ data: dataDir }, { ...env, RATE_LIMIT: '1000000' }),
  );
  const { addPharmacy } = openFixtures(gateway.db, null);
  const kunnrs = [];
  while (kunnrs.length < CUSTOMERS)
    kunnrs.push(await addPharmacy({ customerGroup: 'Cadena', creditLimit: 1e13 }));
  async function load(kind: string, header: string, rows: string[]) {
    const { imported } = await clientOf(inProcess(http), gateway.localKey).call(
      importFile,
      { kind },
      { file: [header, ...rows].join('\n') },
    );
    if (imported !== rows.length)
      throw new Error(`Only ${imported} rows of ${kind} were imported.`);
  }
  await load(
    'products',
    'codigo;nombre;presentacion;droga;laboratorio;ean;precio;stock',
    catalogue.map((product) => [...Object.values(product), 1_000_000].join(';')),
  );
  const rules = rulesFor(kunnrs);
  if (rules.length > 0) {
    const time = await timed(() =>
      load('discounts', 'Cliente;Grupo;Código;Laboratorio;Descuento;Precio neto', rules),
    );
    report(`Import ${rules.length.toLocaleString('en')} rules`, `${(time / 1000).toFixed(1)} s`);
  }
  await gateway.db.execute(sql`vacuum analyze`);
  return {
    buyer: await signInThrough(inProcess(http), kunnrs[0]!),
    close: () => http.close().then(remove),
  };
}

await prepareTemplate('empty');
for (const [name, rulesFor] of [
  ['over 500 customers', spread],
  ["all the buyer's", concentrated],
] as const) {
  const pair = [await distributorWith(() => []), await distributorWith(rulesFor)];
  const searches = pair.map(({ buyer }) => {
    const left = [...texts];
    return () => buyer.call(searchProducts, { searchText: left.pop() });
  });
  await reportGrowth(`Search, rules ${name}`, searches, { most: 1.2, samples: SAMPLES });
  await reportGrowth(
    `Confirm ${LINES} lines, rules ${name}`,
    pair.map(
      ({ buyer }) =>
        () =>
          buyer.call(sendOrder, { typeOrder: 1 }),
    ),
    { most: 1.2, prepare: (index) => pair[index]!.buyer.call(addCartLines, { items }) },
  );
  for (const { close } of pair) await close();
}
