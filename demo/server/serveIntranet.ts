/** The intranet's own small server. It holds the partner's secret, which no page ever sees. */
import { createHmac } from 'node:crypto';
import { partnerSecrets } from '../../server/accounts/impersonation/tables';
import { partners } from '../../server/accounts/tables';
import type { App } from '../../server/app';
import { digest } from '../../server/platform/secrets';
import { findCustomers, impersonate } from '../../src/core/contract/operator/impersonation';
import { callGateway, onlyFromDemoPages } from './callGateway';

const PARTNER = 'intranet';

/** A real intranet takes this from its own sign-in, which must stand before both routes. */
const STAFF = 'personal.demo';

export async function serveIntranet(app: App): Promise<void> {
  const { http, gateway } = app;
  // Derived, so that every instance and every restart has the same one.
  const secret = createHmac('sha256', gateway.signingKey).update(PARTNER).digest('base64url');
  if ((await gateway.db.select().from(partners)).some(({ key }) => key === PARTNER)) {
    await gateway.db
      .insert(partnerSecrets)
      .values({ partnerKey: PARTNER, secretDigest: digest(secret) })
      .onConflictDoNothing();
  }
  const credentials = { partner: PARTNER, secret };
  const options = onlyFromDemoPages(app);

  http.post('/demo/intranet/customers', options, () =>
    callGateway(app, findCustomers, {
      ...credentials,
      pageSetting: { PageIndex: 1, PageSize: 200 },
    }),
  );

  http.post<{ Params: { kunnr: string } }>('/demo/intranet/token/:kunnr', options, ({ params }) =>
    callGateway(app, impersonate, { ...credentials, kunnr: params.kunnr, staff: STAFF }),
  );
}
