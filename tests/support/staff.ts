import { TOTP } from 'otpauth';
import { inviteStaff } from '../../src/core/contract/operator/staff';
import { setStaffPassword, signInAsStaff } from '../../src/core/contract/operator/staffIdentity';
import type { openTestGateway } from './gateway';

type TestGateway = Awaited<ReturnType<typeof openTestGateway>>;

export const STAFF_PASSWORD = 'Consola2026';

let memberCount = 0;

export const tokenOfLink = (link: string) =>
  new URLSearchParams(new URL(link).hash.slice(1)).get('token');

/** What an authenticator app shows at a moment. */
export const codeAt = (secret: string, moment: Date) =>
  new TOTP({ secret }).generate({ timestamp: moment.getTime() });

/** Invites a member of staff, who sets a password and signs in. */
export async function addMember(
  { operator, anonymous, withToken }: Pick<TestGateway, 'operator' | 'anonymous' | 'withToken'>,
  role: string,
  fields: { username?: string; name?: string; customers?: string[] } = {},
) {
  const { username = `persona${++memberCount}` } = fields;
  const password = STAFF_PASSWORD;
  const { link } = await operator.call(inviteStaff, {
    email: `${username}@example.com`,
    role,
    ...fields,
    username,
  });
  await anonymous.call(setStaffPassword, {
    link: tokenOfLink(link),
    password,
    confirmPassword: password,
  });
  const tokens = await anonymous.call(signInAsStaff, { username, password });
  return { ...withToken(tokens.access_token), tokens, username };
}
