/** The window in which a partner's user signs in, so that the partner never sees the password. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { AUTHORIZE_PATH } from '../../../src/core/contract/identity';
import type { Gateway } from '../../platform/Gateway';
import { forbidden, invalid, Refusal } from '../../platform/Refusal';
import { companyName } from '../../platform/settings';
import { issueCode } from '../authorizationCodes';
import { captchaForBrowser, captchaSources } from '../captcha';
import { isOwnOrigin, isPartnerOrigin, readPartners, UNREGISTERED, type Partner } from '../origins';
import { checkMayUseLink } from '../partnerLinks/links';
import { checkCredentials, type Attempt } from '../passwords';
import { sharedRead } from '../sharedRead';
import { linkSecrets, partnerLooks } from '../tables';
import { WAITING_BODY_LIMIT } from '../turns';
import { findPortalUser } from './findPortalUser';
import { windowPolicy, type Brand } from './frame';
import { answerPage, formPage, refusalPage, type SignInRequest } from './pages';

type Fields = Record<string, string | undefined>;

/** A reply's brand also decides its security policy, which names the style by its hash. */
interface Shown {
  brand: Brand;
  page: string;
}

const readCompany = sharedRead((db) => companyName.read(db));
const readLooks = sharedRead((db) => db.select().from(partnerLooks));
const readLinkers = sharedRead((db) =>
  db.select({ key: linkSecrets.partnerKey }).from(linkSecrets),
);

export function serveSignInWindow(app: FastifyInstance, gateway: Gateway): void {
  app.route({
    method: ['GET', 'POST'],
    url: `/${AUTHORIZE_PATH}`,
    bodyLimit: WAITING_BODY_LIMIT,
    async handler(request, reply) {
      const { brand, page } = await answer(gateway, request, reply);
      return reply
        .type('text/html; charset=utf-8')
        .header('Cache-Control', 'no-store')
        .header('Content-Security-Policy', windowPolicy(brand, captchaSources(gateway.config)))
        .send(page);
    },
  });
}

async function answer(
  gateway: Gateway,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Shown> {
  const query = textFields(request.query);
  const form = textFields(request.body);
  const signInRequest = readSignInRequest(query);
  const captcha = captchaForBrowser(gateway.config);
  let brand: Brand = { company: await readCompany(gateway) };
  let partner: Partner | undefined;
  try {
    if (!signInRequest) throw invalid('El pedido de ingreso está incompleto.');
    partner = await findPartner(gateway, query.partner, signInRequest);
    const looks = await readLooks(gateway);
    brand = { ...brand, ...looks.find(({ partnerKey }) => partnerKey === query.partner) };
    if (request.method !== 'POST') {
      return { brand, page: formPage({ brand, partner, signInRequest, captcha }) };
    }
    if (!isOwnOrigin(gateway, request)) throw forbidden(UNREGISTERED, 'unregistered_origin');
    const code = await signIn(
      { gateway, request, now: gateway.now() },
      form,
      partner,
      signInRequest,
    );
    return { brand, page: answerPage(brand, signInRequest, code) };
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    reply.status(refusal.statusCode);
    if (!signInRequest || !partner)
      return { brand, page: refusalPage(brand, refusal, signInRequest) };
    const username = form.username ?? form.shown;
    return { brand, page: formPage({ brand, partner, signInRequest, captcha, username, refusal }) };
  }
}

function readSignInRequest(query: Fields): SignInRequest | undefined {
  const { redirect_uri = '', state, code_challenge: challenge = '' } = query;
  const isAddress = /^https?:\/\//.test(redirect_uri) && URL.canParse(redirect_uri);
  const hasProof = query.code_challenge_method === 'S256' && /^[\w-]{43}$/.test(challenge);
  const wants = { wantsQuery: query.response_mode === 'query', wantsLink: query.link === 'true' };
  return isAddress && hasProof && state
    ? { page: new URL(redirect_uri), state, challenge, ...wants }
    : undefined;
}

async function findPartner(
  gateway: Gateway,
  key: string | undefined,
  { page, wantsLink }: SignInRequest,
): Promise<Partner> {
  const partner = (await readPartners(gateway)).find((registered) => registered.key === key);
  if (!partner || !isPartnerOrigin(partner, page.origin)) {
    throw forbidden(UNREGISTERED, 'unregistered_origin');
  }
  if (wantsLink && !(await readLinkers(gateway)).some((linker) => linker.key === key)) {
    throw forbidden('La droguería no habilitó a este sitio a vincular cuentas.', 'links_off');
  }
  return partner;
}

async function signIn(
  attempt: Attempt,
  form: Fields,
  partner: Partner,
  { page, challenge, wantsLink }: SignInRequest,
): Promise<string> {
  const { gateway, now } = attempt;
  const { user, remember } =
    form.session === undefined
      ? { user: await checkCredentials(attempt, form), remember: !!form.remember }
      : await findPortalUser(attempt, form);
  if (wantsLink) await checkMayUseLink(gateway.db, user, now);
  const grant = { userId: user.id, partnerKey: partner.key, origin: page.origin, challenge };
  return issueCode(gateway.db, { ...grant, remember, isForLink: wantsLink }, now);
}

function textFields(source: unknown): Fields {
  const isText = (value: unknown): boolean => typeof value === 'string' && !value.includes('\0');
  return Object.fromEntries(Object.entries(source ?? {}).filter(([, value]) => isText(value)));
}
