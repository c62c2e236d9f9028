import type { Page } from '@playwright/test';
import { addCartLines } from '../../src/core/contract/addMany';
import { searchProducts } from '../../src/core/contract/search';
import type { Client } from './client';
import { loaderTag, openMarkup } from './hostPage';

const LINES = 500;

export async function fillLongCart(buyer: Client) {
  const codes = new Set<string>();
  for (const searchText of ['comp', 'caps', 'mg x', 'crema']) {
    const { rowList } = await buyer.call(searchProducts, { searchText, take: 2000 });
    for (const row of rowList) {
      const isPlain =
        row.minOrder === 1 && row.paq === 1 && !row.hasAccumulated && row.maxSales > 20;
      if (isPlain && !row.noStock && !row.noComercializa) codes.add(row.id);
    }
  }
  if (codes.size < LINES) throw new Error(`The demo has only ${codes.size} plain products.`);
  const items = [...codes].slice(0, LINES).map((code) => ({ code, quantity: 1 }));
  await buyer.call(addCartLines, { items });
}

/** Opens a cart whose renders add their product's name to `window.rendered`, through two texts. */
export async function openCountingCart(page: Page, gateway: { address: string }) {
  const counter = `<script>
    const rendered = new Set();
    const noting = { replace: (_, fill) => (rendered.add(fill('', 'product')), 'Cantidad') };
    window.boticaConfig = { messages: { 'cartView.remove': noting, 'product.quantityOf': noting } };
  </script>`;
  await openMarkup(page, `${counter}${loaderTag(gateway)}<botica-cart mode="page"></botica-cart>`);
  const field = page.locator('[part=quantity] input').nth(3);
  await field.focus();
  await page.evaluate('rendered.clear()');
  return field;
}
