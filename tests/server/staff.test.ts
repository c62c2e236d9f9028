import { describe, expect, test } from 'vitest';
import { readOutbox } from '../../server/accounts/mail/outbox';
import { requestToken, revokeToken } from '../../src/core/contract/identity';
import { getToday } from '../../src/core/contract/operator/console';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import {
  changeStaff,
  inviteStaff,
  listStaff,
  mailStaffLink,
  removeStaff,
  resetSecondFactor,
  setStaffPolicy,
} from '../../src/core/contract/operator/staff';
import {
  changeStaffPassword,
  confirmSecondFactor,
  forgotStaffPassword,
  getMe,
  renewStaffToken,
  setStaffPassword,
  signInAsStaff,
  startSecondFactor,
} from '../../src/core/contract/operator/staffIdentity';
import { openTestGateway } from '../support/gateway';
import { addMember, codeAt, STAFF_PASSWORD, tokenOfLink } from '../support/staff';

const app = await openTestGateway('empty', { PASSWORD_DAYS: '90' });
const { gateway, operator, anonymous, withToken, advance, addBuyer } = app;

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const signIn = (username: string, more = {}) =>
  anonymous.call(signInAsStaff, { username, password: STAFF_PASSWORD, ...more });
const setByLink = (link: string, password = STAFF_PASSWORD) =>
  anonymous.call(setStaffPassword, {
    link: tokenOfLink(link),
    password,
    confirmPassword: password,
  });
const refused = (code: string) => ({ code });

describe('an invitation', () => {
  test('leads to the console, keeps the password rule, and works once', async () => {
    const { link, member } = await operator.call(inviteStaff, {
      email: 'Ana.Paz@Example.com',
      role: 'deposito',
    });
    expect(member).toMatchObject({
      username: 'ana.paz@example.com',
      name: 'ana.paz',
      role: 'Depósito',
      pending: true,
    });
    expect(new URL(link).pathname).toBe('/console/password');
    await expect(setByLink(link, 'corta')).rejects.toMatchObject(refused('invalid_password'));
    await setByLink(link);
    await expect(setByLink(link)).rejects.toMatchObject(refused('spent_link'));
    const me = await withToken((await signIn(' ANA.PAZ@example.com')).access_token).call(getMe);
    expect(me).toMatchObject({ role: 'Depósito', pending: false });
  });

  test('expires after a week, and names the roles when given none of them', async () => {
    const { link } = await operator.call(inviteStaff, {
      email: 'tarde@example.com',
      role: 'Ventas',
    });
    advance(7 * DAY + MINUTE);
    await expect(setByLink(link)).rejects.toMatchObject(refused('spent_link'));
    await expect(operator.call(inviteStaff, { email: 'a@example.com', role: 'a' })).rejects.toThrow(
      'The roles are: Administración,',
    );
  });
});

describe("staff and pharmacies' users", () => {
  test('do not sign in, or renew, as one another', async () => {
    const [member, buyer] = [await addMember(app, 'Administración'), await addBuyer()];
    await expect(app.signIn(member.username, STAFF_PASSWORD)).rejects.toMatchObject(
      refused('invalid_grant'),
    );
    await expect(signIn(buyer.username, { password: 'Botica2026' })).rejects.toMatchObject(
      refused('invalid_grant'),
    );
    await expect(anonymous.call(renewStaffToken, buyer.tokens)).rejects.toMatchObject(
      refused('invalid_grant'),
    );
    const { refresh_token } = member.tokens;
    await expect(
      anonymous.call(requestToken, { grant_type: 'refresh_token', refresh_token }),
    ).rejects.toMatchObject(refused('invalid_grant'));
  });
});

describe('a session', () => {
  test('renews, ends on a replayed token, and ends after 12 hours unused', async () => {
    const { tokens, username } = await addMember(app, 'Cobranzas');
    const next = await anonymous.call(renewStaffToken, tokens);
    advance(2 * MINUTE);
    await expect(anonymous.call(renewStaffToken, tokens)).rejects.toMatchObject(
      refused('invalid_grant'),
    );
    await expect(withToken(next.access_token).call(getMe)).rejects.toMatchObject({
      statusCode: 401,
    });
    const idle = await signIn(username);
    advance(DAY / 2 + MINUTE);
    await expect(anonymous.call(renewStaffToken, idle)).rejects.toThrow('venció');
  });

  test('ends on signing out, and on removal, which is explained', async () => {
    const member = await addMember(app, 'Cobranzas');
    const other = await signIn(member.username);
    await anonymous.call(revokeToken, { token: other.refresh_token });
    await expect(withToken(other.access_token).call(getMe)).rejects.toMatchObject({
      statusCode: 401,
    });
    await operator.call(removeStaff, { username: member.username });
    await expect(member.call(getMe)).rejects.toMatchObject({ statusCode: 401 });
    await expect(anonymous.call(renewStaffToken, member.tokens)).rejects.toThrow('dieron de baja');
  });
});

describe('a password', () => {
  test('is throttled after five wrong ones, until a link sets another', async () => {
    const { username } = await addMember(app, 'Ventas');
    for (let count = 0; count < 5; count++)
      await expect(signIn(username, { password: 'x' })).rejects.toMatchObject(
        refused('invalid_grant'),
      );
    await expect(signIn(username)).rejects.toMatchObject({ statusCode: 429 });
    await setByLink((await operator.call(mailStaffLink, { username })).link);
    await expect(signIn(username)).resolves.toHaveProperty('access_token');
  });

  test('expires, and changing it ends every session', async () => {
    const member = await addMember(app, 'Ventas');
    const { username } = member;
    const change = (password: string, newPassword: string) =>
      anonymous.call(changeStaffPassword, {
        username,
        password,
        newPassword,
        confirmPassword: newPassword,
      });
    await change(STAFF_PASSWORD, 'Segunda2026');
    await expect(member.call(getMe)).rejects.toMatchObject({ statusCode: 401 });
    advance(91 * DAY);
    await expect(signIn(username, { password: 'Segunda2026' })).rejects.toMatchObject(
      refused('expired_password'),
    );
    await expect(
      withToken((await change('Segunda2026', 'Tercera2026')).access_token).call(getMe),
    ).resolves.toMatchObject({ username });
  });

  test('that is forgotten gets a mailed link, and an unknown address the same answer', async () => {
    const { username } = await addMember(app, 'Ventas');
    for (const email of [`${username}@example.com`, 'nadie@example.com'])
      expect(await anonymous.call(forgotStaffPassword, { email })).toEqual({});
    const outbox = async () => JSON.stringify(await readOutbox(gateway.config.dataDir, 5));
    await expect.poll(outbox).toContain('contraseña de la consola');
    expect(await outbox()).not.toContain('nadie@');
  });
});

describe('a second factor', () => {
  async function withFactor() {
    const member = await addMember(app, 'Administración');
    const { secret } = await member.call(startSecondFactor);
    expect((await member.call(startSecondFactor)).secret).toBe(secret);
    const code = () => codeAt(secret, gateway.now());
    await member.call(confirmSecondFactor, { code: code() });
    advance(MINUTE);
    return { ...member, code };
  }

  test('is asked for after the password, and each code serves once', async () => {
    const { username, code, call } = await withFactor();
    await expect(signIn(username, { password: 'x' })).rejects.toMatchObject(
      refused('invalid_grant'),
    );
    await expect(signIn(username)).rejects.toMatchObject(refused('code_required'));
    const shown = code();
    const outcomes = await Promise.allSettled([
      signIn(username, { code: shown.replace(/.../, '$& ') }),
      signIn(username, { code: shown }),
    ]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    await expect(call(startSecondFactor)).rejects.toMatchObject(refused('has_second_factor'));
  });

  test('cannot be guessed, nor avoided by a new password', async () => {
    const { username, code } = await withFactor();
    await setByLink((await operator.call(mailStaffLink, { username })).link);
    const newPassword = 'Segunda2026';
    await expect(
      anonymous.call(changeStaffPassword, {
        username,
        password: STAFF_PASSWORD,
        newPassword,
        confirmPassword: newPassword,
      }),
    ).rejects.toMatchObject(refused('code_required'));
    for (let count = 0; count < 5; count++)
      await expect(signIn(username, { code: '12' })).rejects.toMatchObject(refused('invalid_code'));
    await expect(signIn(username, { code: code() })).rejects.toMatchObject({ statusCode: 429 });
    await operator.call(resetSecondFactor, { username });
    await expect(signIn(username)).resolves.toHaveProperty('access_token');
  });

  test('once required, is all that a member without one can set up', async () => {
    const [administrator, member] = [await withFactor(), await addMember(app, 'Depósito')];
    await administrator.call(setStaffPolicy, { requiresSecondFactor: true });
    await expect(member.call(getToday)).rejects.toMatchObject(refused('second_factor_required'));
    expect((await member.call(getMe)).mustAddSecondFactor).toBe(true);
    const { secret, qr } = await member.call(startSecondFactor);
    expect(qr.path).toMatch(/^M\d/);
    await expect(member.call(confirmSecondFactor, { code: '' })).rejects.toMatchObject(
      refused('invalid_code'),
    );
    await member.call(confirmSecondFactor, { code: codeAt(secret, gateway.now()) });
    await expect(member.call(getToday)).resolves.toHaveProperty('heldOrders');
    await operator.call(setStaffPolicy, { requiresSecondFactor: false });
  });
});

describe('an administrator', () => {
  test('changes a role, which holds at once and is on record', async () => {
    const [administrator, member] = [
      await addMember(app, 'Administración'),
      await addMember(app, 'Administración'),
    ];
    const { username } = member;
    const { version } = (await administrator.call(listStaff)).rowList.find(
      (row) => row.username === username,
    )!;
    await administrator.call(changeStaff, { username, role: 'Depósito', version });
    await expect(member.call(listStaff)).rejects.toThrow('Tu rol no permite hacer esto.');
    const [row] = (await operator.call(getAuditTrail, { type: 'staff' })).rowList;
    expect(row).toMatchObject({
      actor: { kind: 'staff', name: administrator.username },
      changes: [{ field: 'role', before: 'Administración', after: 'Depósito' }],
    });
    await expect(
      administrator.call(changeStaff, { username, role: 'Cobranzas', version }),
    ).rejects.toMatchObject(refused('stale_version'));
  });

  test('cannot demote or remove themselves', async () => {
    const { call, username } = await addMember(app, 'Administración');
    await expect(call(changeStaff, { username, role: 'Ventas' })).rejects.toMatchObject(
      refused('oneself'),
    );
    await expect(call(removeStaff, { username })).rejects.toMatchObject(refused('oneself'));
  });
});
