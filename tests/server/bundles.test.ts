import { createHash } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { keepBundles } from '../../server/platform/bundles/keepBundles';
import { openTestGateway } from '../support/gateway';
import { temporaryFolder } from '../support/templates';

const { http, db } = await openTestGateway('empty');

test('the pinned loader has the published hash, and only it is cached for good', async () => {
  const { loader, integrity } = (await http.inject('/widgets/release.json')).json();
  const pinned = await http.inject(loader);
  expect(`sha384-${createHash('sha384').update(pinned.rawPayload).digest('base64')}`).toBe(
    integrity,
  );
  expect(pinned.headers['cache-control']).toContain('immutable');
  const latest = await http.inject('/widgets/v1/loader.js');
  expect(latest.headers['cache-control']).toBe('public, max-age=300');
});

test("another release's scripts are served from the database, byte for byte", async () => {
  const folder = temporaryFolder();
  const files = {
    '1.0.1-0123456789/loader.js': 'load("ñ")',
    'v1/chunks/0123456789/7.js': 'export default "ñ"',
  };
  for (const [path, code] of Object.entries({ ...files, 'v1/loader.js': 'old' })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), code);
  }
  await Promise.all([keepBundles(db, folder), keepBundles(db, folder)]);
  rmSync(folder, { recursive: true });

  for (const [path, code] of Object.entries(files)) {
    const { body, headers } = await http.inject(`/widgets/${path}`);
    expect(body).toBe(code);
    expect(headers['content-type']).toContain('javascript');
    expect(headers['access-control-allow-origin']).toBe('*');
  }
  expect((await http.inject('/widgets/v1/loader.js')).body).not.toBe('old');
});

test.each(['v1/chunks/0123456789/8.js', '9.9.9-0123456789/loader.js', 'v2/loader.js'])(
  '%s, which no release had, is not found and not cached',
  async (path) => {
    const { statusCode, headers } = await http.inject(`/widgets/${path}`);
    expect(statusCode).toBe(404);
    expect(headers['cache-control'] ?? '').not.toContain('max-age');
  },
);
