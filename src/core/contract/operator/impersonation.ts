import { endpoint, NOT_ON_SCREEN, REMOVES } from '../endpoint';
import { list, number, object, optional, pageSetting, string, text } from '../fields';
import { reason } from './shared';

const partner = text(100);
const credentials = { partner, secret: text(200) };

export const impersonate = endpoint({
  id: 'impersonate',
  note: "For a partner's server, never its pages. The token reads one customer's account for an hour.",
  method: 'POST',
  path: 'identity/impersonation/token',
  needs: 'anyone',
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A repeat gives one more token, and is recorded as another visit.',
  request: object({
    ...credentials,
    kunnr: text(40),
    /** Who is looking, as the partner knows them. It goes on record. */
    staff: text(200),
  }),
  response: object({ access_token: string, token_type: string, expires_in: number }),
});

export const findCustomers = endpoint({
  id: 'findCustomers',
  note: 'The customers that staff can pick. A branch is seen from its pharmacy.',
  method: 'POST',
  path: 'identity/impersonation/customers',
  needs: 'anyone',
  writes: false,
  request: object({
    ...credentials,
    searchText: optional(text(200)),
    pageSetting: optional(pageSetting),
  }),
  response: list(object({ kunnr: string, name: string })),
});

export const createPartnerSecret = endpoint({
  id: 'createPartnerSecret',
  note: 'Replaces any earlier secret, and ends the impersonations made with it.',
  method: 'POST',
  path: 'operator/v1/partners/{partner}/secret',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: 'A partner has one secret, which a repeat replaces.',
  request: object({ partner, reason }),
  response: object({ partner: string, secret: string }),
});

export const revokePartnerSecret = endpoint({
  id: 'revokePartnerSecret',
  method: 'DELETE',
  path: 'operator/v1/partners/{partner}/secret',
  needs: 'operator',
  rights: ['settings.edit'],
  writes: true,
  refreshes: NOT_ON_SCREEN,
  repeats: REMOVES,
  request: object({ partner, reason }),
  response: object({ partner: string }),
});
