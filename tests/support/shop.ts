/** A gateway with a few made-up products, and a buyer's hands on its search and cart. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Page } from '@playwright/test';
import { emptyCart, getCart } from '../../src/core/contract/cart';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { serveGateway, startSignedIn } from './browser';
import { madeUpBarcode } from './orderFiles';

export const CODES = {
  común: '7795345009582',
  mínimo: madeUpBarcode(802),
  paquete: madeUpBarcode(807),
  oferta: madeUpBarcode(808),
  cupo: madeUpBarcode(809),
};

const PRODUCTS = `codigo;nombre;precio;stock;minimo;maximo;ean;paquete;cupo mensual
1;Zeta común;100;50000;;;${CODES.común};;
2;Zeta mínimo;100;500;5;;${CODES.mínimo};;
3;Zeta máximo;100;500;;10;;;
4;Zeta agotado;100;0;;;;;
5;Zeta escaso;100;2;;;;;
6;Ypsilon <b>negrita</b>;100;500;;;;;
7;Zeta paquete;100;500;;;${CODES.paquete};12;
8;Zeta oferta;100;500;;20;${CODES.oferta};;
9;Zeta cupo;100;500;;;${CODES.cupo};;4
${[...'ABCDEF'].map((letter) => `W${letter};Kappa ${letter};100;900000;;;;;`).join('\n')}
`;

/** Every call of the cart and the order. The widgets' code and the search are not among them. */
export const CART_CALLS = /shoppingcart/;

export function serveShop() {
  const gateway = serveGateway('demo', { RATE_LIMIT: '1000000' });

  async function load(kind: string, csv: string) {
    const file = join(gateway.database.dataDir, `${kind}.csv`);
    writeFileSync(file, csv);
    expect((await gateway.run('import', kind, file, '--json')).json().rejected).toEqual([]);
  }
  test.beforeAll(() => load('products', PRODUCTS));

  async function openShop(page: Page, site = 'gpsfarma', username = 'vecina', family = 'Zeta') {
    const buyer = await gateway.signIn(username);
    await buyer.call(emptyCart).catch(() => undefined);
    await startSignedIn(page, gateway, username, site);
    // The hub has answered the page's first call, so pushes reach it from then on.
    const hubReady = new Promise<void>((resolve) =>
      page.on('websocket', (socket) =>
        socket.on(
          'framereceived',
          ({ payload }) => String(payload).includes('"result"') && resolve(),
        ),
      ),
    );
    await page.goto(`${gateway.partnerOrigin}/demo/${site}`);
    await page.getByRole('searchbox').fill(family);
    return {
      ...handsOn(page, family),
      buyer,
      hubReady,
      units: async () => (await buyer.call(getCart)).shoppingCartSummary.totalUnits,
      orders: async () => (await buyer.call(searchOrders)).totalRows,
      /** What the gateway's cart holds, by the last word of each name. */
      async saved(kunnr?: string) {
        const { rowList } = (await buyer.call(getCart, { kunnr })).productList;
        return Object.fromEntries(
          rowList.map((line) => [line.productName.split(' ').at(-1), line.cartUnits]),
        );
      },
    };
  }

  return { gateway, openShop, load };
}

export function handsOn(page: Page, family = 'Zeta') {
  const [search, cart] = [page.locator('botica-search'), page.locator('botica-cart')];
  const field = (name: string) => search.getByLabel(`Cantidad de ${family} ${name}`);
  const confirmButton = cart.getByRole('button', { name: 'Confirmar compra' });
  return {
    search,
    cart,
    field,
    confirmButton,
    line: (name: string) => cart.getByLabel(`Cantidad de ${family} ${name}`),
    async add(name: string, quantity: string) {
      await field(name).fill(quantity);
      await page.keyboard.press('Enter');
    },
    async confirm() {
      await confirmButton.click();
      await page.getByRole('dialog').getByRole('button', { name: 'Confirmar' }).click();
    },
  };
}
