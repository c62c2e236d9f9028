import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../server/platform/config';
import { inviteAsOperator } from '../../src/core/contract/operator/users';
import { openTestGateway } from '../support/gateway';
import { startMailServer } from '../support/mailServer';
import { watchLog } from '../support/watchLog';

const { gateway, operator, addPharmacy } = await openTestGateway('empty');

const smtpOf = (SMTP_URL: string, SMTP_TLS?: string) =>
  readConfig({}, { SMTP_URL, SMTP_TLS, MAIL_FROM: 'pedidos@example.com' }).smtp;

async function inviteThrough({
  offersTls = false,
  login = 'botica:secret@',
  query = '',
  tls = '',
}) {
  const server = await startMailServer({ offersTls });
  onTestFinished(() => server.close().then(() => undefined));
  gateway.config.smtp = smtpOf(server.env.SMTP_URL.replace('//', `//${login}`) + query, tls);
  const log = watchLog(gateway);
  const kunnr = await addPharmacy();
  const email = `u${kunnr}@example.com`;
  const invited = { kunnr, email, firstname: 'Ana', lastname: 'Paz' };
  const { mail } = await operator.call(inviteAsOperator, invited);
  const received = server.mailsTo(email).length;
  return { mail, received, logins: server.logins, cause: log[0]?.cause };
}

test.each([{}, { login: '', tls: 'required' }])(
  'with %j, a server without STARTTLS gets no password or link, and the log names the way out',
  async (setup) => {
    expect(await inviteThrough(setup)).toEqual({
      mail: 'failed',
      received: 0,
      logins: [],
      cause: expect.stringContaining('SMTP_TLS=optional'),
    });
  },
);

test('the password goes only after STARTTLS', async () => {
  const outcome = await inviteThrough({ offersTls: true, query: '?tls.rejectUnauthorized=false' });
  expect(outcome).toMatchObject({ mail: 'smtp', received: 1, logins: [{ secure: true }] });
});

test('a certificate that is not trusted gets no password, and the log says what to set', async () => {
  expect(await inviteThrough({ offersTls: true })).toMatchObject({
    mail: 'failed',
    logins: [],
    cause: expect.stringContaining('NODE_EXTRA_CA_CERTS'),
  });
});

test.each([{ tls: 'optional' }, { login: '' }])('with %j, mail goes in clear', async (setup) => {
  expect(await inviteThrough(setup)).toMatchObject({ mail: 'smtp', received: 1 });
});

test.each([
  ['smtp://user:secret@mail.example.com:587', true],
  ['smtp://user:secret@mail.example.com:25', true],
  ['smtp://mail.example.com:587', true],
  ['smtp://mail.example.com', true],
  ['smtp://mail.example.com:25', false],
  ['smtp://localhost:587', false],
  ['smtp://[::1]', false],
  ['smtp://user:secret@mail.example.com:587?ignoreTLS=true', false],
])('whether %s requires STARTTLS is %s', (url, requiresTls) => {
  expect(smtpOf(url)).toMatchObject({ requiresTls });
});

test('a mistyped SMTP_TLS stops the start', () => {
  expect(() => smtpOf('smtp://localhost', 'no')).toThrow('SMTP_TLS must be required or optional');
});
