/** A partner's user is linked once, and the link opens that user alone, while it lasts. */
import { eq } from 'drizzle-orm';
import { decodeJwt } from 'jose';
import { describe, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../demo/data/accounts';
import { pharmacies, users } from '../../server/accounts/tables';
import { events } from '../../server/platform/tables';
import { getCustomerStatus } from '../../src/core/contract/account';
import { getCart, setCartLine } from '../../src/core/contract/cart';
import { requestToken, signOutEverywhere } from '../../src/core/contract/identity';
import {
  createPartnerSecret,
  findCustomers,
  impersonate,
} from '../../src/core/contract/operator/impersonation';
import {
  addPartner,
  createLinkSecret,
  listPartners,
  removePartner,
  revokeLinkSecret,
} from '../../src/core/contract/operator/partners';
import { searchOrders } from '../../src/core/contract/orderHistory';
import { sendOrder } from '../../src/core/contract/orders';
import {
  endPartnerLink,
  listPartnerLinks,
  requestLinkToken,
  unlinkUser,
} from '../../src/core/contract/partnerLinks';
import { changePassword } from '../../src/core/contract/passwords';
import { getUser, listUsers, removeUser } from '../../src/core/contract/users';
import { inProcess } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { byPassword, submitWindow } from '../support/partnerLinks';

const app = await openTestGateway();
const { db, anonymous, operator, addBuyer, addColleague, addProduct, withToken } = app;
const transport = inProcess(app.http);

const ORDER = { pickUpInStore: false, typeOrder: 1 };
const ENDED = { statusCode: 401 };
const NOT_LINKED = { statusCode: 404, code: 'not_linked' };

let partnerCount = 0;

/** A new partner with a link secret, and the calls of its server. */
async function addSite(allow = ['buying']) {
  const partner = `sitio-${++partnerCount}`;
  await operator.call(addPartner, { key: partner, name: 'Tienda', origins: ['loopback'], allow });
  const { secret } = await operator.call(createLinkSecret, { partner });
  const ask = (user: string, fields = {}) =>
    anonymous.call(requestLinkToken, { partner, secret, user, ...fields });
  const token = async (user: string, fields = {}) =>
    withToken((await ask(user, fields)).access_token);
  const consent = (username: string, link = true) =>
    submitWindow(transport, byPassword(username), { partner, link });
  const link = async (user: string, username: string) =>
    token(user, { linkCode: (await consent(username)).linkCode });
  return { partner, secret, ask, token, consent, link };
}

async function linkedBuyer(allow?: string[]) {
  const [site, owner] = [await addSite(allow), await addBuyer()];
  const buyer = await addColleague(owner.kunnr, 'Comprador');
  return { site, owner, buyer, linked: await site.link('ana', buyer.username) };
}
type Scene = Awaited<ReturnType<typeof linkedBuyer>>;

test("once linked, the partner's server gets short tokens that buy as that user", async () => {
  const { site, owner, buyer } = await linkedBuyer();
  const tokens = await site.ask('ana');
  expect(tokens).toEqual({
    access_token: expect.any(String),
    token_type: 'Bearer',
    expires_in: 900,
  });
  expect(decodeJwt(tokens.access_token).sub).toBe(buyer.id);
  const linked = withToken(tokens.access_token);
  await linked.call(setCartLine, { idProduct: await addProduct(), quantity: 2 });
  const { orderNumber } = await linked.call(sendOrder, ORDER);
  expect((await owner.call(searchOrders)).rowList).toMatchObject([{ orderNumber }]);
  app.advance(901_000);
  await expect(linked.call(getCart)).rejects.toMatchObject(ENDED);
  expect(await (await site.token('ana')).call(getCart)).toHaveProperty('version');
});

test("a token does what both user and partner may, under the user's limits", async () => {
  const { site, owner, buyer, linked } = await linkedBuyer();
  await expect(linked.call(searchOrders)).rejects.toThrow('Este sitio no tiene permiso');
  const line = { idProduct: await addProduct(), quantity: 2 };
  const reader = await site.link('luis', (await addColleague(owner.kunnr, 'Consulta')).username);
  await expect(reader.call(setCartLine, line)).rejects.toThrow('No tenés permiso');

  await db.update(users).set({ orderLimit: 100 }).where(eq(users.id, buyer.id));
  await linked.call(setCartLine, line);
  await expect(linked.call(sendOrder, ORDER)).rejects.toThrow('necesita la aprobación');
  expect(await app.stockOf(line.idProduct)).toBe(100);
});

test("not even an owner's token, from a partner allowed everything, reaches another user", async () => {
  const { site, owner, buyer } = await linkedBuyer(['all']);
  const linked = await site.link('dueño', owner.username);
  const stranger = await addBuyer();
  for (const attempt of [
    () => linked.call(getCart, { kunnr: stranger.kunnr }),
    () => linked.call(getUser, { id: buyer.id }),
    () => linked.call(listUsers),
    () => linked.call(removeUser, { userId: buyer.id }),
    () => linked.call(listPartnerLinks),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ statusCode: 403 });
  }
});

test('a link secret opens no unlinked account, and neither secret stands in for the other', async () => {
  const { site, owner, buyer } = await linkedBuyer();
  const { partner, secret } = site;
  for (const user of ['ANA', buyer.username, buyer.id, owner.kunnr]) {
    await expect(site.ask(user)).rejects.toMatchObject(NOT_LINKED);
  }
  const other = await addSite();
  await expect(other.ask('ana')).rejects.toMatchObject(NOT_LINKED);
  const intranet = await operator.call(createPartnerSecret, { partner });
  for (const attempt of [
    () => anonymous.call(impersonate, { partner, secret, kunnr: owner.kunnr, staff: 'x' }),
    () => anonymous.call(findCustomers, { partner, secret }),
    () => site.ask('ana', { secret: intranet.secret }),
    () => site.ask('ana', { secret: other.secret }),
  ]) {
    await expect(attempt()).rejects.toMatchObject({ code: 'invalid_client' });
  }
  const fromPage = { headers: { origin: 'http://localhost:5000' } };
  await expect(
    anonymous.call(requestLinkToken, { partner, secret, user: 'ana' }, fromPage),
  ).rejects.toMatchObject({ code: 'secret_in_browser' });
  await expect(site.ask('undefined')).rejects.toThrow('must be your own id');
});

test("a link takes a fresh, whole code of that partner's, given for a link", async () => {
  const [site, other, { username }] = [await addSite(), await addSite(), await addBuyer()];
  const refuse = (linkCode?: string) =>
    expect(site.ask('ana', { linkCode })).rejects.toMatchObject({ code: 'invalid_grant' });
  await refuse((await site.consent(username, false)).linkCode);
  await refuse((await other.consent(username)).linkCode);
  await refuse((await site.consent(username)).code);

  const { code, verifier } = await site.consent(username);
  await expect(
    anonymous.call(requestToken, {
      grant_type: 'authorization_code',
      code,
      code_verifier: verifier,
    }),
  ).rejects.toMatchObject({ code: 'invalid_grant' });

  const spent = await site.consent(username);
  await site.ask('otra', { linkCode: spent.linkCode });
  await refuse(spent.linkCode);

  const late = await site.consent(username);
  app.advance(121_000);
  await refuse(late.linkCode);
  await expect(site.ask('ana')).rejects.toMatchObject(NOT_LINKED);

  const refused = await submitWindow(transport, byPassword(username), { partner: 'bonusfarma' });
  expect(refused).toMatchObject({ status: 403, code: undefined });
  expect(refused.text).toContain('links_off');
});

test('agreeing twice makes one link, and a link is not moved to another user', async () => {
  const { site, owner, buyer } = await linkedBuyer();
  await Promise.all([site.link('ana', buyer.username), site.link('ana', buyer.username)]);
  await expect(site.link('ana', owner.username)).rejects.toMatchObject({ code: 'already_linked' });
  expect(decodeJwt((await site.ask('ana')).access_token).sub).toBe(buyer.id);
  const trail = await db.select().from(events).where(eq(events.kunnr, owner.kunnr));
  expect(trail).toMatchObject([{ type: 'partner.userLinked', actor: { name: buyer.username } }]);
});

const endAs = async ({ call }: Scene['owner'] | Scene['buyer']) =>
  call(endPartnerLink, { id: (await call(listPartnerLinks)).rowList[0].id });

describe('a token stops at once, and no other is given, when', () => {
  const NO_SECRET = { statusCode: 401, code: 'invalid_client' };
  const PASSWORDS = {
    currentPassword: DEMO_PASSWORD,
    newPassword: 'Distinta2027',
    confirmPassword: 'Distinta2027',
  };
  test.each<[string, (scene: Scene) => Promise<unknown>, object]>([
    ['the user ends the link', ({ buyer }) => endAs(buyer), NOT_LINKED],
    ['the owner ends it', ({ owner }) => endAs(owner), NOT_LINKED],
    [
      'the partner ends it',
      ({ site: { partner, secret } }) =>
        anonymous.call(unlinkUser, { partner, secret, user: 'ana' }),
      NOT_LINKED,
    ],
    [
      'the user is removed',
      ({ owner, buyer }) => owner.call(removeUser, { userId: buyer.id }),
      NOT_LINKED,
    ],
    ['the user signs out everywhere', ({ buyer }) => buyer.call(signOutEverywhere), NOT_LINKED],
    ['the password changes', ({ buyer }) => buyer.call(changePassword, PASSWORDS), NOT_LINKED],
    [
      'the customer is disabled',
      ({ owner }) =>
        db.update(pharmacies).set({ disabled: true }).where(eq(pharmacies.kunnr, owner.kunnr)),
      { statusCode: 403, code: 'account_disabled' },
    ],
    [
      'the secret is revoked',
      ({ site }) => operator.call(revokeLinkSecret, { partner: site.partner }),
      NO_SECRET,
    ],
    [
      'the partner is removed',
      ({ site }) => operator.call(removePartner, { key: site.partner }),
      NO_SECRET,
    ],
  ])('%s', async (_, cause, refusal) => {
    const scene = await linkedBuyer();
    expect(await scene.linked.call(getCustomerStatus)).toHaveProperty('estadoID');
    await cause(scene);
    await expect(scene.linked.call(getCustomerStatus)).rejects.toMatchObject(ENDED);
    await expect(scene.site.ask('ana')).rejects.toMatchObject(refusal);
  });
});

test('a new secret keeps the links and ends their tokens, and a revoked one revives none', async () => {
  const { site, linked } = await linkedBuyer();
  const { partner } = site;
  const { secret } = await operator.call(createLinkSecret, { partner });
  await expect(linked.call(getCart)).rejects.toMatchObject(ENDED);
  await expect(site.ask('ana')).rejects.toMatchObject({ code: 'invalid_client' });
  expect(await site.ask('ana', { secret })).toHaveProperty('access_token');
  expect((await operator.call(listPartners)).rowList).toContainEqual(
    expect.objectContaining({ key: partner, hasLinkSecret: true, linkCount: 1 }),
  );
  await operator.call(revokeLinkSecret, { partner });
  const again = await operator.call(createLinkSecret, { partner });
  await expect(site.ask('ana', again)).rejects.toMatchObject(NOT_LINKED);
});

test("a user sees and ends only their own links, and an owner also the branches' users'", async () => {
  const { site, owner, buyer, linked } = await linkedBuyer();
  const branch = await addBuyer({ parentKunnr: owner.kunnr });
  const { linkCode } = await site.consent(branch.username);
  await site.ask('17', { linkCode, label: 'sucursal@example.com' });
  const [colleague, stranger] = [await addColleague(owner.kunnr, 'Comprador'), await addBuyer()];
  const seenBy = async ({ call }: typeof linked) =>
    (await call(listPartnerLinks)).rowList.map(({ account, isOwn }) => [account, isOwn]);
  expect(await seenBy(owner)).toEqual([
    ['sucursal@example.com', false],
    ['ana', false],
  ]);
  expect(await seenBy(buyer)).toEqual([['ana', true]]);
  expect(await seenBy(branch)).toEqual([['sucursal@example.com', true]]);
  expect([await seenBy(colleague), await seenBy(stranger)]).toEqual([[], []]);

  const [{ id }] = (await buyer.call(listPartnerLinks)).rowList;
  for (const other of [colleague, stranger, branch]) await other.call(endPartnerLink, { id });
  expect(await linked.call(getCart)).toHaveProperty('version');
});
