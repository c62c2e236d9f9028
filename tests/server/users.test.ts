import { eq } from 'drizzle-orm';
import { afterAll, expect, test } from 'vitest';
import { startSession } from '../../server/accounts/sessions';
import { partners, users } from '../../server/accounts/tables';
import { issueTokens } from '../../server/accounts/tokens';
import { getCustomerStatus } from '../../src/core/contract/account';
import { resetPassword } from '../../src/core/contract/passwords';
import { getUserConfig } from '../../src/core/contract/portal';
import * as contract from '../../src/core/contract/users';
import { changeUserSettings, getUserSettings } from '../../src/core/contract/userSettings';
import { ROLES } from '../../src/core/rules/roles';
import { DEFAULT_SETTINGS, fromParameters } from '../../src/core/rules/userSettings';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { startMailServer } from '../support/mailServer';

const { getUser, inviteAgain, inviteUser, listRoles, listUsers, removeUser, updateUser } = contract;

const smtp = await startMailServer();
afterAll(smtp.close);
const env = { ...smtp.env, PUBLIC_URL: 'https://pedidos.example.com' };
const { gateway, db, addBuyer, anonymous, signIn, withToken, advance } = await openTestGateway(
  'empty',
  env,
);

const PASSWORD = 'Clave2026';
let count = 0;

function fieldsFor(kunnrId: string, changes = {}) {
  const person = {
    firstname: 'Ana María',
    lastname: "Muñoz-D'Angelo",
    email: `ana${++count}@example.com`,
  };
  return {
    ...person,
    kunnrId,
    idDocument: '30.123.456',
    phoneNumber: '11 5555-0100',
    roleId: 'Comprador',
    ...changes,
  };
}

const follow = (email: string, index = -1) =>
  anonymous.call(resetPassword, {
    token: smtp.mailsTo(email).at(index)!.token,
    password: PASSWORD,
    confirmPassword: PASSWORD,
  });

async function addColleague(owner: Client & { kunnr: string }, changes = {}) {
  const fields = fieldsFor(owner.kunnr, changes);
  const { user } = await owner.call(inviteUser, fields);
  await follow(fields.email);
  return {
    ...(await signIn(fields.email, PASSWORD)),
    fields,
    userId: user.id,
    kunnr: user.kunnrId,
  };
}

const idOf = async (username: string) =>
  (await db.select().from(users).where(eq(users.username, username)))[0]!.id;

test('an invitation is mailed to the public address, keeps markup inert, and serves once', async () => {
  const owner = await addBuyer({ name: '<img src=x> & Cía' });
  const fields = fieldsFor(owner.kunnr, { email: ' Nueva@Example.com ' });
  const invitation = await owner.call(inviteUser, fields, {
    headers: { host: 'elsewhere.example' },
  });
  expect(invitation).toMatchObject({
    mailed: true,
    user: {
      userName: 'nueva@example.com',
      lastname: "Muñoz-D'Angelo",
      idDocument: '30123456',
      phoneNumber: '1155550100',
      isPending: true,
    },
  });
  const [mail] = smtp.mailsTo('nueva@example.com');
  expect(mail!.link).toMatch(/^https:\/\/pedidos\.example\.com\/login\/new-pass#token=/);
  expect(mail!.text.split('text/html')[1]).toContain('&#60;img src=x&#62; &#38; Cía');
  await expect(signIn('nueva@example.com', '')).rejects.toMatchObject({ code: 'invalid_grant' });

  const uses = await Promise.allSettled([follow('nueva@example.com'), follow('nueva@example.com')]);
  expect(uses.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
  const buyer = await signIn('NUEVA@example.com', PASSWORD);
  await expect(buyer.call(listUsers)).rejects.toMatchObject({ statusCode: 403 });
});

test('an invitation expires after seven days, and can be sent again', async () => {
  const { kunnr, ...owner } = await addBuyer();
  const { user } = await owner.call(inviteUser, fieldsFor(kunnr));
  advance(7 * 24 * 3_600_000);
  await expect(follow(user.email!)).rejects.toMatchObject({ code: 'spent_link' });
  await (await signIn(kunnr)).call(inviteAgain, { userId: user.id });
  expect(await follow(user.email!)).toEqual({ userName: user.email });
});

test('a mail that the server refuses leaves the user, and says so', async () => {
  const owner = await addBuyer();
  const { mailed } = await owner.call(
    inviteUser,
    fieldsFor(owner.kunnr, { email: 'ana@refused.example' }),
  );
  expect(mailed).toBe(false);
  expect((await owner.call(listUsers)).totalRows).toBe(2);
});

test.each([
  ['firstname', 'A'],
  ['firstname', '<b>Ana</b>'],
  ['lastname', 'x'.repeat(21)],
  ['idDocument', '123456'],
  ['email', 'ana@example.com\r\nBcc: otra@example.com'],
  ['email', 'ana@example.com, otra@example.com'],
  ['phoneNumber', '123456789012'],
  ['roleId', 'constructor'],
])('a wrong %s is named: %j', async (field, value) => {
  const owner = await addBuyer();
  await expect(
    owner.call(inviteUser, fieldsFor(owner.kunnr, { [field]: value })),
  ).rejects.toMatchObject({ statusCode: 400, code: `invalid_${field}` });
});

test('a removed user is out at the next call, and their email can be invited anew', async () => {
  const owner = await addBuyer();
  const buyer = await addColleague(owner);
  await expect(owner.call(inviteUser, buyer.fields)).rejects.toMatchObject({
    statusCode: 409,
    code: 'invalid_email',
  });
  await owner.call(removeUser, { userId: buyer.userId });
  await expect(buyer.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });
  await expect(signIn(buyer.fields.email, PASSWORD)).rejects.toMatchObject({
    code: 'invalid_grant',
  });
  expect((await owner.call(inviteUser, buyer.fields)).user.id).not.toBe(buyer.userId);
});

test('a new role ends the sessions, and a new email the links', async () => {
  const owner = await addBuyer();
  const { fields, userId, ...buyer } = await addColleague(owner);
  await owner.call(updateUser, { ...fields, userId, firstname: 'Anita' });
  await buyer.call(getCustomerStatus);
  await owner.call(updateUser, { ...fields, userId, roleId: 'Consulta' });
  await expect(buyer.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });

  const mistyped = fieldsFor(owner.kunnr);
  const { user } = await owner.call(inviteUser, mistyped);
  const edit = (email: string) => owner.call(updateUser, { ...mistyped, userId: user.id, email });
  await expect(edit(fields.email)).rejects.toMatchObject({ code: 'invalid_email' });
  expect((await edit('bien@example.com')).userName).toBe('bien@example.com');
  await expect(follow(mistyped.email)).rejects.toMatchObject({ code: 'spent_link' });
});

test("no one reads or changes another pharmacy's users, and a branch does not reach its parent", async () => {
  const [owner, stranger] = [await addBuyer(), await addBuyer()];
  const branchOwner = await addBuyer({ parentKunnr: owner.kunnr });
  const { userId, fields } = await addColleague(owner);
  for (const other of [stranger, branchOwner]) {
    const missing = { statusCode: 404 };
    await expect(other.call(getUser, { id: userId })).rejects.toMatchObject(missing);
    await expect(other.call(removeUser, { userId })).rejects.toMatchObject(missing);
    await expect(other.call(inviteAgain, { userId })).rejects.toMatchObject(missing);
    await expect(
      other.call(updateUser, { ...fields, userId, kunnrId: other.kunnr }),
    ).rejects.toMatchObject(missing);
    await expect(other.call(inviteUser, fieldsFor(owner.kunnr))).rejects.toMatchObject({
      statusCode: 403,
    });
    expect((await other.call(listUsers)).totalRows).toBe(1);
  }
  await expect(owner.call(getUser, { id: 'not-an-id' })).rejects.toMatchObject({ statusCode: 404 });
  expect((await owner.call(listUsers)).totalRows).toBe(3);
});

test("no one changes their own access, or the account holder's", async () => {
  const owner = await addBuyer();
  const [buyer, partner] = [
    await addColleague(owner),
    await addColleague(owner, { roleId: 'Titular' }),
  ];
  const refused = { statusCode: 403 };
  await expect(
    buyer.call(updateUser, { ...buyer.fields, userId: buyer.userId, roleId: 'Titular' }),
  ).rejects.toMatchObject(refused);
  await expect(buyer.call(getUser, { id: partner.userId })).rejects.toMatchObject(refused);
  await expect(partner.call(removeUser, { userId: partner.userId })).rejects.toMatchObject(refused);
  await expect(
    partner.call(removeUser, { userId: await idOf(owner.username) }),
  ).rejects.toMatchObject(refused);
  const raised = await buyer.call(contract.updateProfile, {
    ...buyer.fields,
    roleId: 'Titular',
    role: 'Titular',
  });
  expect(raised.roleId).toBe('Comprador');
});

test('nobody grants more than they hold', async () => {
  const { kunnr } = await addBuyer();
  const permissions = [
    ...ROLES.Comprador,
    'usuarios:Consultar' as const,
    'usuarios:Generar' as const,
  ];
  await db.insert(partners).values({ key: 'shop', name: 'Shop', origins: [], permissions });
  const session = await startSession(
    db,
    { userId: await idOf(kunnr), partnerKey: 'shop' },
    gateway.now(),
  );
  const limited = withToken((await issueTokens(gateway, session)).access_token);
  expect((await limited.call(listRoles)).rowList.map(({ id }) => id)).toEqual(['Comprador']);
  await expect(
    limited.call(inviteUser, fieldsFor(kunnr, { roleId: 'Titular' })),
  ).rejects.toMatchObject({ statusCode: 403 });
  await expect(limited.call(contract.updateProfile, fieldsFor(kunnr))).rejects.toMatchObject({
    code: 'own_site_only',
  });
});

test('a photo is a raster image, by its bytes', async () => {
  const owner = await addBuyer();
  const set = (bytes: string) =>
    owner.call(contract.setProfilePhoto, {
      profilePhotoUrl: `data:image/png;base64,${btoa(bytes)}`,
    });
  await expect(set('<svg onload="alert(1)"/>')).rejects.toMatchObject({ code: 'invalid_photo' });
  await set('\xff\xd8\xff\xe0');
  expect((await owner.call(getUserConfig)).profile.profilePhotoUrl).toBe(
    'data:image/jpeg;base64,/9j/4A==',
  );
  await owner.call(contract.setProfilePhoto, { profilePhotoUrl: null });
  expect((await owner.call(getUserConfig)).profile.profilePhotoUrl).toBeNull();
});

test("settings are one user's, merge, refuse what is out of range, and reach the token", async () => {
  const owner = await addBuyer();
  const buyer = await addColleague(owner);
  await Promise.all([
    owner.call(changeUserSettings, { globalPageSize: 25, nombreRespuesta: 'faltas.txt' }),
    owner.call(changeUserSettings, { paginadoCarrito: 50, historialPedidosOrden: 'A' }),
  ]);
  for (const wrong of [
    { globalPageSize: 0 },
    { bajarRespuestas: 'tal vez' },
    { nombreRespuesta: '../x' },
  ]) {
    await expect(owner.call(changeUserSettings, wrong)).rejects.toMatchObject({
      message: expect.stringContaining(Object.keys(wrong)[0]!),
    });
  }
  const read = async (user: Client) => fromParameters((await user.call(getUserSettings)).rowList);
  expect(await read(owner)).toEqual({
    ...DEFAULT_SETTINGS,
    globalPageSize: 25,
    paginadoCarrito: 50,
    historialPedidosOrden: 'A',
    nombreRespuesta: 'faltas.txt',
  });
  expect(await read(buyer)).toEqual(DEFAULT_SETTINGS);
  const claims = (await signIn(owner.username)).token!.split('.')[1]!;
  expect(JSON.parse(Buffer.from(claims, 'base64url').toString()).page_sizes).toEqual({
    list: 25,
    cart: 50,
    own: 10,
  });
});
