/** A connection between the browser and the gateway that a test can break in each way that real ones do. */
import type { BrowserContext, Route } from '@playwright/test';

export type Condition =
  | 'up'
  /** Requests fail at once. */
  | 'down'
  /** Requests arrive, and their replies are lost. */
  | 'deaf'
  /** Requests wait, and go on when the connection is next up. */
  | 'hung'
  /** Requests seem to fail, and arrive all the same on `deliverLate`. */
  | 'late';

export async function breakable(context: BrowserContext, calls: RegExp) {
  let condition: Condition = 'up';
  const hung: Route[] = [];
  const late: (() => Promise<unknown>)[] = [];

  async function handle(route: Route) {
    if (condition === 'up') return route.fallback();
    if (condition === 'hung') return void hung.push(route);
    const request = route.request();
    const headers = Object.entries(request.headers()).filter(([name]) =>
      /^(authorization|idempotency-key|content-type)$/.test(name),
    );
    const deliver = () =>
      fetch(request.url(), { method: request.method(), headers, body: request.postData() });
    if (condition === 'late') late.push(deliver);
    if (condition === 'deaf') await deliver();
    await route.abort();
  }
  // The page that made a request may be gone by the time it is answered.
  const handleSafely = (route: Route) => handle(route).catch(() => undefined);
  await context.route(calls, handleSafely);

  return {
    async set(next: Condition) {
      condition = next;
      if (next !== 'hung') await Promise.all(hung.splice(0).map(handleSafely));
    },
    async deliverLate() {
      for (const deliver of late.splice(0)) await deliver();
    },
  };
}
