import type { App } from '../../server/app';
import { DEMO_PASSWORD, USERS } from '../data/accounts';
import { seedDemo } from './seedDemo';
import { serveDemoPages } from './serveDemoPages';
import { serveOutbox } from './serveOutbox';

/** What `--demo` adds to a gateway: the made-up data, and the pages at `/demo/`. */
export async function addDemo({ http, gateway }: App): Promise<void> {
  await seedDemo(gateway);
  serveOutbox(http, gateway);
  await serveDemoPages(http);
}

export function describeDemo(address: string): string[] {
  return [
    `The demo's partner pages are at ${address}/demo/.`,
    `Made-up accounts, all with the password ${DEMO_PASSWORD}:`,
    ...USERS.map(({ username, about }) => `  ${username.padEnd(15)}${about}`),
  ];
}
