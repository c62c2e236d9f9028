import type { App } from '../../server/app';
import { DEMO_PASSWORD, USERS } from '../data/accounts';
import { seedDemo } from './seedDemo';
import { serveDemoPages } from './serveDemoPages';
import { serveOutbox } from './serveOutbox';
import { serveDistributor } from './serveDistributor';
import { serveIntranet } from './serveIntranet';

/** What `--demo` adds to a gateway: the made-up data, and the pages at `/demo/`. */
export async function addDemo(app: App): Promise<void> {
  const { http, gateway } = app;
  await seedDemo(gateway);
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
  ];
}
