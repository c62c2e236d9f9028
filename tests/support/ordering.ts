/** What the browser tests of ordering share. */
import { expect, type Page } from '@playwright/test';
import { demoProducts } from '../../demo/data/products';
import { startSignedIn } from './browser';
import type { ServedGateway } from './processes';

export const demo = demoProducts('2026-01-01').map(({ product }) => ({
  ...product,
  ean: product.gtin!.slice(1),
  title: `${product.name} ${product.presentation}`,
}));
export const plain = demo.filter(
  (one) =>
    one.pvp &&
    one.stock! > 100 &&
    !one.minOrder &&
    !one.maxSales &&
    !one.packSize &&
    !one.offerTiers,
);
export const [first, second, third] = plain as [
  (typeof demo)[0],
  (typeof demo)[0],
  (typeof demo)[0],
];
export const gone = demo.find(
  (one) => one.stock === 0 && one.drug && one.pvp && !one.packSize && !one.minOrder,
)!;

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });

export async function openWidgets(page: Page, gateway: ServedGateway) {
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  await page.goto(`${gateway.partnerOrigin}/demo/gpsfarma`);
}

export async function confirm(page: Page) {
  await button(page, 'Confirmar compra').last().click();
  await expect(
    page.getByRole('dialog', { name: '¿Confirmás' }).getByText('Crédito libre'),
  ).toContainText('$');
  await button(page, 'Confirmar').click();
}
