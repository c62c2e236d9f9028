/** A partner's server, and its user in the sign-in window. */
import { AUTHORIZE_PATH } from '../../src/core/contract/identity';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { digest, randomSecret } from '../../server/platform/secrets';
import { requestLinkToken } from '../../src/core/contract/partnerLinks';
import { clientOf, overHttp, type Transport } from './client';
import type { ServedGateway } from './processes';

export const byPassword = (username: string) => ({ username, password: DEMO_PASSWORD });

/** Sends the window's form. Resolves to its page and, if the user got through, to the code. */
export async function submitWindow(
  transport: Transport,
  form: Record<string, string>,
  { partner = 'gpsfarma', link = true, page = 'http://localhost:5000/' } = {},
) {
  const verifier = randomSecret();
  const query = new URLSearchParams({
    partner,
    redirect_uri: page,
    state: 'state',
    code_challenge: digest(verifier),
    code_challenge_method: 'S256',
    link: String(link),
  });
  const { status, body } = await transport({
    method: 'POST',
    url: `/${AUTHORIZE_PATH}?${query}`,
    headers: { 'content-type': 'application/x-www-form-urlencoded' },
    payload: new URLSearchParams(form).toString(),
  });
  const text = body.toString();
  const code = /botica_code=([\w-]+)/.exec(text)?.[1];
  return { status, text, code, verifier, linkCode: `${code}.${verifier}` };
}

/** Gives the partner a link secret, in place of any that it had. */
export async function giveLinkSecret(gateway: ServedGateway, partner = 'gpsfarma') {
  return (await gateway.run('partner', 'link-secret', partner, '--json')).json().secret as string;
}

/** Links the partner's `user` to Botica's `username`, with no browser. */
export async function linkUser(
  { address }: ServedGateway,
  account: { secret: string; user: string; partner?: string },
  username: string,
) {
  const { partner = 'gpsfarma' } = account;
  const transport = overHttp(address);
  const { linkCode } = await submitWindow(transport, byPassword(username), { partner });
  return clientOf(transport).call(requestLinkToken, { ...account, partner, linkCode });
}
