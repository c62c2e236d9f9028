import { afterAll, afterEach } from 'vitest';
import { openApp } from '../../server/app';
import { readConfig } from '../../server/platform/config';
import { clientOf, inProcess, signInThrough } from './client';
import { openFixtures } from './fixtures';
import { copyDatabase, type Contents } from './templates';

/** The real gateway, in this process, on a database of this test file's own. */
export async function openTestGateway(
  contents: Contents = 'demo',
  env: Record<string, string> = {},
) {
  const database = await copyDatabase(contents);
  const flags = { data: database.dataDir, demo: contents === 'demo' };
  let shift = 0;
  const { http, gateway } = await openApp(readConfig(flags, { ...database.env, ...env }), {
    now: () => new Date(Date.now() + shift),
  });
  afterEach(() => void (shift = 0));
  afterAll(() => http.close().then(database.remove));

  const { db } = gateway;
  const transport = inProcess(http);
  const signIn = (username: string, password?: string) =>
    signInThrough(transport, username, password);
  const fixtures = openFixtures(db, contents === 'demo' ? 'CABA' : null);

  return {
    ...fixtures,
    http,
    gateway,
    db,
    signIn,
    withToken: (token?: string) => clientOf(transport, token),
    anonymous: clientOf(transport),
    operator: clientOf(transport, gateway.localKey),

    /** Moves the gateway's clock, until the test ends. */
    advance: (milliseconds: number) => void (shift += milliseconds),
    setClock: (moment: string) => void (shift = Date.parse(moment) - Date.now()),

    async addColleague(...given: Parameters<typeof fixtures.addUser>) {
      const user = await fixtures.addUser(...given);
      return { ...(await signIn(user.username)), ...user };
    },
    /** The signed-in owner of a new pharmacy. */
    async addBuyer(fields?: Parameters<typeof fixtures.addPharmacy>[0]) {
      const kunnr = await fixtures.addPharmacy(fields);
      return { ...(await signIn(kunnr)), kunnr, username: kunnr };
    },
  };
}
