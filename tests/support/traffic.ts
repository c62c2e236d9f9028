import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export interface Fetched {
  path: string;
  /** The body, gzipped, however it travelled. */
  bytes: number;
}

/** Records what a page fetches from the gateway. The returned function gives the list so far. */
export function recordTraffic(page: Page, gateway: { address: string }) {
  const replies: Promise<Fetched>[] = [];
  page.on('response', (response) => {
    if (!response.url().startsWith(gateway.address)) return;
    const body = response.body().catch(() => Buffer.alloc(0));
    const path = new URL(response.url()).pathname;
    replies.push(body.then((bytes) => ({ path, bytes: bytes.length && gzipSync(bytes).length })));
  });
  return () => Promise.all([...replies]);
}

export function totalBytes(fetched: Fetched[]) {
  return fetched.reduce((sum, { bytes }) => sum + bytes, 0);
}
