import { afterAll, beforeEach, expect, test } from 'vitest';
import { retryMail } from '../../server/accounts/mail/mailLinks';
import { owedMails } from '../../server/accounts/mail/tables';
import { inviteAsOperator, removeAsOperator } from '../../src/core/contract/operator/users';
import { forgotPassword, resetPassword } from '../../src/core/contract/passwords';
import { openTestGateway } from '../support/gateway';
import { startMailServer } from '../support/mailServer';

const smtp = await startMailServer();
afterAll(smtp.close);
const { gateway, db, operator, anonymous, addPharmacy, advance, signIn } = await openTestGateway(
  'empty',
  smtp.env,
);
beforeEach(() => void Object.assign(smtp.state, { down: true, refusals: 0 }));

const MINUTE = 60_000;
const kunnr = await addPharmacy();
const invite = (email: string) =>
  operator.call(inviteAsOperator, { kunnr, email, firstname: 'Ana', lastname: 'Muñoz' });
const setPassword = (token?: string) =>
  anonymous.call(resetPassword, { token, password: 'Clave2026', confirmPassword: 'Clave2026' });

async function retryAfter(minutes: number) {
  advance(minutes * MINUTE);
  await retryMail.run(gateway);
}

test('an invitation that an outage cut arrives once it ends, once, with a link that works', async () => {
  expect(await invite('ana@example.com')).toMatchObject({ mail: 'failed' });
  await retryAfter(2);
  smtp.state.down = false;
  await retryAfter(1);
  expect(smtp.mailsTo('ana@example.com')).toEqual([]);
  await retryAfter(2);
  await retryAfter(60);
  const mails = smtp.mailsTo('ana@example.com');
  expect(mails).toHaveLength(1);
  await setPassword(mails[0]!.token);
  await signIn('ana@example.com', 'Clave2026');
});

test('a reset mail is tried ever less often, and given up after its hour', async () => {
  smtp.state.down = false;
  await invite('beto@example.com');
  smtp.state.down = true;
  await anonymous.call(forgotPassword, { email: 'beto@example.com' });
  await expect.poll(() => smtp.state.refusals).toBe(1);
  // An attempt at the end of the hour is followed by a wait as long.
  for (let step = 0; step < 26; step++) await retryAfter(5);
  expect(smtp.state.refusals).toBeGreaterThanOrEqual(4);
  expect(smtp.state.refusals).toBeLessThanOrEqual(5);
  expect(await db.$count(owedMails)).toBe(0);
});

test('nothing is owed to a user who was removed, or who got the link by hand', async () => {
  await invite('caro@example.com');
  await operator.call(removeAsOperator, { username: 'caro@example.com' });
  const { link } = await invite('dani@example.com');
  await setPassword(/token=([\w-]+)/.exec(link)?.[1]);
  expect(await db.$count(owedMails)).toBe(0);
});
