import { eq } from 'drizzle-orm';
import { afterAll, describe, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { readOutbox } from '../../server/accounts/mail/outbox';
import { users } from '../../server/accounts/tables';
import { readConfig } from '../../server/platform/config';
import { getCustomerStatus } from '../../src/core/contract/account';
import { requestToken } from '../../src/core/contract/identity';
import { expirePassword } from '../../src/core/contract/operator/users';
import {
  changeExpiredPassword,
  changePassword,
  forgotPassword,
  resetPassword,
} from '../../src/core/contract/passwords';
import { PASSWORD_TEXT } from '../../src/core/rules/passwords';
import { startCaptchaServer } from '../support/captchaServer';
import { openTestGateway } from '../support/gateway';

const { http, gateway, db, addBuyer, addPharmacy, anonymous, operator, signIn, advance } =
  await openTestGateway('empty', { PASSWORD_DAYS: '20' });

const MINUTE = 60_000;
const NEW = 'Nueva2026';
const change = (newPassword = NEW) => ({
  currentPassword: DEMO_PASSWORD,
  newPassword,
  confirmPassword: newPassword,
});

const mailsTo = async (email: string) =>
  (await readOutbox(gateway.config.dataDir, 100)).filter(({ to }) => to === email);

async function addUserWithEmail() {
  const user = await addBuyer();
  const email = `u${user.kunnr}@example.com`;
  await db.update(users).set({ email }).where(eq(users.username, user.username));
  return { ...user, email };
}

async function askForLink(email: string) {
  const before = (await mailsTo(email)).length;
  await anonymous.call(forgotPassword, {
    email,
    html: '<a href="https://elsewhere.example">x</a>',
  });
  await expect.poll(() => mailsTo(email)).toHaveLength(before + 1);
  const { text } = (await mailsTo(email))[0]!;
  expect(text).not.toContain('elsewhere');
  return /reset-pass#token=([\w-]+)/.exec(text)![1]!;
}

const reset = (token: string, password = NEW) =>
  anonymous.call(resetPassword, { token, password, confirmPassword: password });

async function statusFrom(remoteAddress: string, username: string, password: string) {
  const payload = { grant_type: 'password', username, password };
  return (
    await http.inject({ method: 'POST', url: `/${requestToken.path}`, payload, remoteAddress })
  ).statusCode;
}

test('changing a password ends the other sessions and keeps this one', async () => {
  const here = await addBuyer();
  const elsewhere = await signIn(here.username);
  await here.call(changePassword, change());
  await here.call(getCustomerStatus);
  await expect(elsewhere.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });
  await expect(signIn(here.username)).rejects.toMatchObject({ message: PASSWORD_TEXT.wrong });
  await signIn(here.username, NEW);
});

test('each form enforces its own rule', async () => {
  const user = await addUserWithEmail();
  const refusal = (input: object) =>
    user.call(changePassword, input).catch(({ message }) => message);
  expect(await refusal(change('Con-guion1'))).toBe(PASSWORD_TEXT.changeRule);
  expect(await refusal(change(DEMO_PASSWORD))).toBe(PASSWORD_TEXT.same);
  expect(await refusal({ ...change(), confirmPassword: 'Otra2026' })).toBe(PASSWORD_TEXT.mismatch);
  expect(await refusal({ ...change(), currentPassword: 'Mala2026' })).toBe(
    PASSWORD_TEXT.notChanged,
  );
  const token = await askForLink(user.email);
  await expect(reset(token, 'SINMINUSCULA1')).rejects.toMatchObject({
    message: PASSWORD_TEXT.linkRule,
  });
  await reset(token, 'Con-guión1');
  await signIn(user.username, 'Con-guión1'.normalize('NFD'));
});

test('a reset link lasts an hour, and using one spends the rest and ends every session', async () => {
  const user = await addUserWithEmail();
  const late = await askForLink(user.email);
  advance(60 * MINUTE);
  await expect(reset(late)).rejects.toMatchObject({ code: 'spent_link' });
  const session = await signIn(user.username);
  const [first, second] = [await askForLink(user.email), await askForLink(user.email)];
  await reset(second);
  await expect(reset(first)).rejects.toMatchObject({ code: 'spent_link' });
  await expect(session.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });
});

test('an unknown address gets the same answer and no mail, and a known one three mails an hour', async () => {
  const [flooded, other] = [await addUserWithEmail(), await addUserWithEmail()];
  expect(await anonymous.call(forgotPassword, { email: 'nadie@example.com' })).toEqual({});
  for (let asked = 0; asked < 3; asked++) await askForLink(flooded.email);
  expect(await anonymous.call(forgotPassword, { email: flooded.email })).toEqual({});
  await askForLink(other.email);
  expect(await mailsTo(flooded.email)).toHaveLength(3);
  expect(await mailsTo('nadie@example.com')).toEqual([]);
});

test('an expired password signs no one in until it is changed', async () => {
  const user = await addBuyer();
  await operator.call(expirePassword, { username: user.username });
  await expect(user.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });
  await expect(signIn(user.username)).rejects.toMatchObject({
    statusCode: 400,
    error: 'expired_password',
  });
  await anonymous.call(changeExpiredPassword, { ...change(), userName: user.username });
  const credentials = {
    grant_type: 'password',
    username: user.username,
    password: NEW,
    remember: true,
  };
  const { refresh_token } = await anonymous.call(requestToken, credentials);

  advance(20 * 24 * 60 * MINUTE);
  await expect(
    anonymous.call(requestToken, { grant_type: 'refresh_token', refresh_token }),
  ).rejects.toMatchObject({ error: 'expired_password' });
});

test('five failures block a name at an address, and neither its colleagues nor itself elsewhere', async () => {
  const [username, colleague] = [await addPharmacy(), await addPharmacy()];
  const statuses = [];
  for (let tries = 0; tries < 7; tries++)
    statuses.push(await statusFrom('192.0.2.1', username, 'Mala2026'));
  expect(statuses).toEqual([400, 400, 400, 400, 400, 429, 429]);
  expect(await statusFrom('192.0.2.1', ` ${username} `, DEMO_PASSWORD)).toBe(429);
  expect(await statusFrom('192.0.2.1', colleague, DEMO_PASSWORD)).toBe(200);
  expect(await statusFrom('192.0.2.2', username, DEMO_PASSWORD)).toBe(200);
  advance(15 * MINUTE);
  expect(await statusFrom('192.0.2.1', username, DEMO_PASSWORD)).toBe(200);
});

test('the change form counts against the same throttle, and a reset lifts it', async () => {
  const user = await addUserWithEmail();
  const guess = { ...change(), userName: user.username, currentPassword: 'Mala2026' };
  for (let tries = 0; tries < 5; tries++)
    await anonymous.call(changeExpiredPassword, guess).catch(() => undefined);
  await expect(signIn(user.username)).rejects.toMatchObject({
    statusCode: 429,
    message: expect.stringContaining('15 minutos'),
  });
  await reset(await askForLink(user.email));
  await signIn(user.username, NEW);
});

test.each([
  [{ SMTP_URL: 'mail.example.com' }, 'SMTP_URL must'],
  [{ SMTP_URL: 'smtp://mail.example.com' }, 'MAIL_FROM'],
  [{ RECAPTCHA_SECRET: 'x' }, 'or neither'],
  [{ PASSWORD_DAYS: 'never' }, 'PASSWORD_DAYS'],
])('the gateway does not start with %j', (env, cause) => {
  expect(() => readConfig({}, env)).toThrow(cause);
});

describe('with captcha keys', async () => {
  const captcha = await startCaptchaServer();
  afterAll(captcha.close);
  const guarded = await openTestGateway('empty', captcha.env);

  test('a sign-in needs a fresh token, of its own action and a good score', async () => {
    const username = await guarded.addPharmacy();
    const outcome = (token?: string) =>
      guarded.anonymous
        .call(requestToken, { grant_type: 'password', username, password: DEMO_PASSWORD, token })
        .then(
          () => 'in',
          ({ code }) => code,
        );
    expect(await outcome('login:0.9:a')).toBe('in');
    for (const token of [undefined, 'login:0.9:a', 'login:0.3:b', 'upload:0.9:c']) {
      expect(await outcome(token)).toBe('captcha_failed');
    }
    expect(await outcome('down')).toBe('captcha_unavailable');
  });

  test('so do the password forms', async () => {
    const { anonymous: stranger } = guarded;
    const input = { ...change(), userName: await guarded.addPharmacy(), email: 'a@example.com' };
    await expect(stranger.call(forgotPassword, input)).rejects.toMatchObject({
      code: 'captcha_failed',
    });
    await expect(stranger.call(changeExpiredPassword, input)).rejects.toMatchObject({
      code: 'captcha_failed',
    });
    await stranger.call(forgotPassword, { ...input, token: 'forgot_password:0.9' });
    await stranger.call(changeExpiredPassword, { ...input, token: 'change_password:0.9' });
  });

  test("only then does the page's policy name the captcha", async () => {
    const policy = async (app: typeof http) =>
      (await app.inject('/meta.json')).headers['content-security-policy'];
    expect(await policy(guarded.http)).toContain(captcha.env.RECAPTCHA_URL);
    expect(await policy(http)).not.toContain('recaptcha');
  });
});
