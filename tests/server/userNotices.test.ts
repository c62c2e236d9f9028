/** What people are told when a user joins, changes or is signed out. */
import { afterAll, expect, test } from 'vitest';
import { eventConsumer } from '../../server/domains';
import { getCustomerStatus } from '../../src/core/contract/account';
import { requestToken, signOutEverywhere } from '../../src/core/contract/identity';
import { getNotifications } from '../../src/core/contract/notifications';
import { inviteAsOperator } from '../../src/core/contract/operator/users';
import { checkPasswordLink, resetPassword } from '../../src/core/contract/passwords';
import { getUser, inviteUser, removeUser, updateUser } from '../../src/core/contract/users';
import type { Client } from '../support/client';
import { openTestGateway } from '../support/gateway';
import { startMailServer } from '../support/mailServer';

const smtp = await startMailServer();
afterAll(smtp.close);
const { gateway, operator, addBuyer, anonymous, signIn } = await openTestGateway('empty', {
  ...smtp.env,
  PUBLIC_URL: 'https://pedidos.example.com',
});

const password = 'Clave2026';
const PERSON = {
  firstname: 'Ana',
  lastname: 'Prueba',
  idDocument: '30123456',
  phoneNumber: '1155550100',
};

async function invited(email: string) {
  const owner = await addBuyer();
  const fields = { ...PERSON, email, kunnrId: owner.kunnr, roleId: 'Comprador' };
  const { user } = await owner.call(inviteUser, fields);
  const { token } = smtp.mailsTo(email)[0]!;
  return {
    owner,
    token,
    userId: user.id,
    edit: (changes: object) => owner.call(updateUser, { ...fields, userId: user.id, ...changes }),
    async join() {
      await anonymous.call(resetPassword, { token, password, confirmPassword: password });
      return signIn(email, password);
    },
  };
}

async function subjectsOf(client: Client) {
  await eventConsumer.run(gateway);
  const { result } = await client.call(getNotifications, { page: 0, size: 10 });
  return result.map(({ subject }) => subject);
}

const renew = ({ tokens }: Awaited<ReturnType<typeof signIn>>) =>
  anonymous.call(requestToken, {
    ...{ grant_type: 'refresh_token', client_id: 'botica' },
    refresh_token: tokens.refresh_token,
  });

test('a user has joined once they set a password, which spends their link', async () => {
  const { owner, token, join } = await invited('nueva@example.com');
  expect(await subjectsOf(owner)).toEqual([]);
  await anonymous.call(checkPasswordLink, { token });
  await join();
  expect(await subjectsOf(owner)).toEqual(['Se sumó nueva@example.com a tu farmacia']);
  await expect(anonymous.call(checkPasswordLink, { token })).rejects.toMatchObject({
    statusCode: 400,
  });
});

test('an email that a user of another name has cannot be invited', async () => {
  const { owner, edit } = await invited('libre@example.com');
  const email = 'ocupado@example.com';
  await operator.call(inviteAsOperator, {
    ...PERSON,
    kunnr: owner.kunnr,
    email,
    username: 'mostrador',
  });
  const again = { ...PERSON, email, kunnrId: owner.kunnr, roleId: 'Comprador' };
  await expect(owner.call(inviteUser, again)).rejects.toThrow('Ya hay un usuario con ese email.');
  await expect(edit({ email })).rejects.toThrow('Ya hay un usuario con ese email.');
});

test('a changed email is told to both addresses and to the owner', async () => {
  const [before, after] = ['antes@example.com', 'despues@example.com'];
  const { owner, edit, join } = await invited(before);
  const session = await join();
  await edit({ email: after });
  for (const email of [before, after])
    expect(smtp.mailsTo(email).at(-1)!.text).toContain(`pasó de ${before} a ${after}`);
  expect(await subjectsOf(owner)).toContain('Cambió el email de Ana Prueba');
  await expect(renew(session)).rejects.toThrow('cambiaron tu rol, tu sucursal o tu email');
});

test('an edit of a user who changed meanwhile is refused, and its own repeat is not', async () => {
  const { owner, userId, edit } = await invited('editada@example.com');
  const { version } = await owner.call(getUser, { id: userId });
  await edit({ roleId: 'Consulta', version });
  await edit({ roleId: 'Consulta', version });
  await expect(edit({ lastname: 'Otra', version })).rejects.toMatchObject({ code: 'user_changed' });
  expect(await owner.call(getUser, { id: userId })).toMatchObject({ roleId: 'Consulta' });
});

test('a removed user, and one who left every site, are told why their session ended', async () => {
  const { owner, userId, join } = await invited('baja@example.com');
  const removed = await join();
  await owner.call(removeUser, { userId });
  await expect(renew(removed)).rejects.toThrow(
    'Tu sesión terminó porque dieron de baja tu usuario.',
  );

  const elsewhere = await signIn(owner.username);
  await owner.call(signOutEverywhere);
  await expect(elsewhere.call(getCustomerStatus)).rejects.toMatchObject({ statusCode: 401 });
  await expect(renew(elsewhere)).rejects.toThrow('saliste de todos los sitios');
});
