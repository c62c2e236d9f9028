/** What the tests of embedding share: pages of a host's own making, and what they hear from Botica. */
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, type Page } from '@playwright/test';
import { emptyCart } from '../../src/core/contract/cart';
import { startSignedIn } from './browser';
import type { ServedGateway } from './processes';

export const SUNSCREEN = { code: '2100072151070', name: 'CARDÓN PROTECTOR SOLAR FPS 50 120 ml' };

export function loaderTag({ address }: { address: string }, attributes = 'async') {
  return `<script ${attributes} src="${address}/widgets/v1/loader.js" data-partner="gpsfarma"></script>`;
}

/** A server of the test's own on a free port. It does not keep the process alive. */
export async function serveLocally(listener: RequestListener) {
  const server = createServer(listener).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return (server.address() as AddressInfo).port;
}

let shown = { body: '', headers: {} };
let hostPort: Promise<number> | undefined;

/** Opens exactly this markup, with no loader added, from a real server on another origin. */
export async function openMarkup(
  page: Page,
  markup: string,
  { hostname = 'localhost', headers = {} } = {},
) {
  const body = `<!doctype html><html lang="es"><title>Host</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><body>${markup}`;
  shown = { body, headers: { 'Content-Type': 'text/html; charset=utf-8', ...headers } };
  hostPort ??= serveLocally((_, reply) => reply.writeHead(200, shown.headers).end(shown.body));
  await page.goto(`http://${hostname}:${await hostPort}/host-page`);
}

/** Signs `titular` in on the partner's pages, with an empty cart. Resolves to their API client. */
export async function startAsBuyer(page: Page, gateway: ServedGateway) {
  const buyer = await gateway.signIn('titular');
  await buyer.call(emptyCart);
  await startSignedIn(page, gateway, 'titular', 'gpsfarma');
  return buyer;
}

/** The code of each `botica:error`, in a list that grows. */
export async function watchErrors(page: Page) {
  const codes: string[] = [];
  await page.exposeFunction('noteError', (code: string) => codes.push(code));
  await page.addInitScript(
    "addEventListener('botica:error', (event) => noteError(event.detail.code))",
  );
  return codes;
}

export async function addFromSearch(page: Page, units: string) {
  await page.getByRole('searchbox').fill('cardon solar 120');
  const quantity = page.getByLabel(`Cantidad de ${SUNSCREEN.name}`).first();
  await quantity.fill(units);
  await quantity.press('Enter');
}

export async function confirmCart(page: Page) {
  await page.getByRole('button', { name: 'Confirmar compra' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Confirmar', exact: true }).click();
  await expect(page.getByText('El pedido fue agregado con éxito.')).toBeVisible();
}
