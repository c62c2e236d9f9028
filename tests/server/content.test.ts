import { expect, test } from 'vitest';
import { rankPopularSearches } from '../../server/content/popularSearches';
import { setCartLine } from '../../src/core/contract/cart';
import * as content from '../../src/core/contract/content';
import * as publishing from '../../src/core/contract/operator/content';
import { importFile } from '../../src/core/contract/operator/imports';
import { sendOrder } from '../../src/core/contract/orders';
import { getBrand, getGeneralStatus } from '../../src/core/contract/portal';
import { openTestGateway } from '../support/gateway';

const { gateway, operator, anonymous, addBuyer, addProduct, setClock } =
  await openTestGateway('empty');

const naming = (cause: string) => expect.stringContaining(cause);
const SVG = '<svg xmlns="http://www.w3.org/2000/svg"></svg>';

test('the company keeps what a change does not name, and refuses it whole', async () => {
  await operator.call(publishing.setCompany, {
    name: 'Droguería Sur',
    phone: '0800',
    whatsapp: '+54 9 11 5555-0100',
  });
  await operator.call(publishing.setLogo, {}, { file: SVG });
  await operator.call(publishing.setCompany, { phone: '' });
  await expect(
    operator.call(publishing.setCompany, { name: 'Otra', taxDataUrl: 'javascript:alert(1)' }),
  ).rejects.toMatchObject({ statusCode: 400 });
  await expect(operator.call(publishing.setLogo, {}, { file: '<html>' })).rejects.toMatchObject({
    message: naming('not a PNG'),
  });
  expect(await anonymous.call(getBrand)).toMatchObject({
    name: 'Droguería Sur',
    phone: null,
    whatsapp: '5491155550100',
    logoUrl: naming('data:image/svg+xml'),
  });
  expect((await anonymous.call(content.getTerms)).updatedOn).toBe('2026-12-29');
  await operator.call(
    publishing.setTerms,
    { date: '01/02/2030' },
    { file: Buffer.from('Artículo 1', 'latin1') },
  );
  expect(await anonymous.call(content.getTerms)).toEqual({
    text: 'Artículo 1',
    updatedOn: '2030-02-01',
  });
});

test('an article keeps its text and links, and nothing that runs or calls home', async () => {
  const file = `<html><head><title>x</title></head><h1 onclick="x()">Título</h1><script>alert(1)</script>
      <p style="color:red">Uno &amp; <b>dos</b> <a href="javascript:alert(1)">tres</a> <a href="https://example.com/?a=1&b=2">cuatro</a><img src="https://example.com/t.png"></p><iframe src="https://example.com"></iframe>`;
  const { id, warnings } = await operator.call(publishing.addArticle, { title: 'Nota' }, { file });
  expect(warnings).toEqual([naming('Images left out: 1')]);
  const [article] = (await (await addBuyer()).call(content.getArticle, { id })).data;
  expect(article!.summary).toBe('Uno & dos tres cuatro');
  expect(article!.body.replace(/>\s+<p/, '><p')).toBe(
    '<h2>Título</h2><p>Uno &amp; <strong>dos</strong> tres <a href="https://example.com/?a=1&amp;b=2">cuatro</a></p>',
  );
});

test('banners come a page at a time, until their last day', async () => {
  setClock('2031-01-10T23:00:00-03:00');
  await operator.call(publishing.addBanner, { title: 'Hoy', until: '2031-01-10' }, { file: SVG });
  await operator.call(
    publishing.addBanner,
    { title: 'Siempre', link: '/search?Offers' },
    { file: SVG },
  );
  await expect(
    operator.call(publishing.addBanner, { title: 'x', link: '//example.com' }, { file: SVG }),
  ).rejects.toMatchObject({ statusCode: 400 });
  const page = async (pagina: number) => (await addBuyer()).call(content.getBanner, { pagina });
  expect(await page(2)).toMatchObject({
    name: 'Siempre',
    paginasIds: [1, 2],
    imagenes: [{ link: '/search?Offers' }],
  });
  expect(await page(3)).toMatchObject({ cantidadPaginas: 2, imagenes: [] });
  setClock('2031-01-11T00:01:00-03:00');
  expect(await page(1)).toMatchObject({ name: 'Siempre', cantidadPaginas: 1 });
});

test('a catalogue downloads byte for byte, until it is removed', async () => {
  const [buyer, file] = [await addBuyer(), Buffer.from([0, 255, 13, 10, 128])];
  const { id } = await operator.call(
    publishing.addCatalogue,
    { title: 'Verano', fileName: 'años.pdf' },
    { file },
  );
  expect((await buyer.call(content.listCatalogues)).rowList).toMatchObject([
    { fileName: 'años.pdf', size: 5 },
  ]);
  expect((await buyer.call(content.downloadCatalogue, { id: Number(id) })).bytes).toEqual(file);
  expect((await operator.call(publishing.listContent, { kind: 'catalogues' })).rowList).toEqual([
    { id, title: 'Verano', detail: 'años.pdf' },
  ]);
  await operator.call(publishing.removeContent, { kind: 'catalogues', id });
  await expect(buyer.call(content.downloadCatalogue, { id: Number(id) })).rejects.toMatchObject({
    statusCode: 404,
  });
});

test('a link is https, and Bonus Farma is for valid accounts', async () => {
  const link = { key: 'bonusfarma', title: 'Bonus', url: 'https://bonus.example.com/' };
  await expect(
    operator.call(publishing.setLink, { ...link, url: 'javascript:alert(1)' }),
  ).rejects.toMatchObject({ statusCode: 400 });
  await operator.call(publishing.setLink, link);
  const [valid, disabled] = [await addBuyer(), await addBuyer({ disabled: true })];
  expect(await valid.call(content.getExternalLink, link)).toMatchObject(link);
  await expect(disabled.call(content.getExternalLink, link)).rejects.toMatchObject({
    statusCode: 403,
  });
  expect((await valid.call(content.listExternalLinks)).rowList).toEqual([]);
  expect((await valid.call(getGeneralStatus)).modules).toMatchObject({
    bonusfarma: true,
    marketplace: false,
  });
});

test("'Actualizado al' follows real imports", async () => {
  const buyer = await addBuyer();
  const updatedAt = async () => (await buyer.call(getGeneralStatus)).updatedAt;
  const file = 'codigo;nombre;pvp\nA1;Gasa;100\n';
  await operator.call(importFile, { kind: 'products', dryRun: true }, { file });
  expect(await updatedAt()).toBeNull();
  const before = gateway.now().toISOString();
  await operator.call(importFile, { kind: 'products' }, { file });
  expect((await updatedAt())! >= before).toBe(true);
});

test('popular searches rank drugs by how many pharmacies ordered them', async () => {
  const [rare, common] = [
    await addProduct({ drug: 'Abacavir' }),
    await addProduct({ drug: 'Zinc' }),
  ];
  const [one, other] = [await addBuyer(), await addBuyer()];
  for (const [buyer, idProduct] of [
    [one, rare],
    [one, rare],
    [one, rare],
    [one, common],
    [other, common],
  ] as const) {
    await buyer.call(setCartLine, { idProduct, quantity: 1 });
    await buyer.call(sendOrder, { pickUpInStore: false, typeOrder: 1 });
  }
  await rankPopularSearches.run(gateway);
  expect((await one.call(content.getPopularSearches)).rowList).toEqual([
    { searchText: 'zinc' },
    { searchText: 'abacavir' },
  ]);
});

test.each([
  ['<div>Lote 123</div><div>45 unidades</div>', 'Lote 123 45 unidades'],
  [
    '<section>Lote 123</section><section>45</section>',
    'Lote 123 45',
    '<div>Lote 123</div><div>45</div>',
  ],
  ['<p>10<sup>3</sup> UFC y B<sub>12</sub></p>', '10³ UFC y B₁₂'],
  ['<p><del>$100</del> $80</p>', '$80', '<p><s>$100</s> $80</p>'],
  [
    '<p><span style="text-decoration: line-through">$100</span> $80</p>',
    '$80',
    '<p><s>$100</s> $80</p>',
  ],
  ['<table><tr><td colspan="2">Caja</td><td rowspan="3">9</td></tr></table>', 'Caja 9'],
  ['<ol start="4"><li>Cuarto</li></ol>', 'Cuarto'],
  ['<p><a href="/search?q=gasas">Gasas</a></p>', 'Gasas'],
])('an article keeps the meaning of %s', async (file, summary, body = file) => {
  const { id } = await operator.call(publishing.addArticle, { title: 'Nota' }, { file });
  const { data } = await (await addBuyer()).call(content.getArticle, { id });
  expect(data).toMatchObject([{ summary, body }]);
});

test('an article that is dated ahead waits for its day', async () => {
  const article = { title: 'Futura', date: '2033-05-02' };
  const { id } = await operator.call(publishing.addArticle, article, { file: 'Texto' });
  const titlesAt = async (moment: string) => {
    setClock(moment);
    const { rowList } = await (await addBuyer()).call(content.listArticles, { skip: 1, take: 50 });
    return rowList.map(({ title }) => title);
  };
  expect(await titlesAt('2033-05-01T23:59:00-03:00')).not.toContain('Futura');
  await expect((await addBuyer()).call(content.getArticle, { id })).rejects.toMatchObject({
    statusCode: 404,
  });
  expect(await titlesAt('2033-05-02T00:01:00-03:00')).toContain('Futura');
});
