import type { App } from '../../server/app';
import { DEMO_PASSWORD, STAFF, USERS } from '../data/accounts';
import { addPlaygroundPartner } from './addPlaygroundPartner';
import { seedDemo } from './seedDemo';
import { serveDemoPages } from './serveDemoPages';
import { serveDistributor } from './serveDistributor';
import { serveIntranet } from './serveIntranet';
import { serveOutbox } from './serveOutbox';

/** What `--demo` adds to a gateway: the made-up data, and the pages at `/demo/`. */
export async function addDemo(app: App): Promise<void> {
  const { http, gateway } = app;
  await seedDemo(gateway);
  await addPlaygroundPartner(gateway.db);
  serveOutbox(http, gateway);
  await serveDemoPages(http);
  await serveIntranet(app);
  serveDistributor(app);
}

export function describeDemo(address: string): string[] {
  return [
    `The demo's partner pages are at ${address}/demo/.`,
    `Made-up accounts, all with the password ${DEMO_PASSWORD}:`,
    ...USERS.map(({ username, about }) => `  ${username.padEnd(15)}${about}`),
    `In the console, at ${address}/console: ${STAFF.map(({ username }) => username).join(', ')}.`,
  ];
}
