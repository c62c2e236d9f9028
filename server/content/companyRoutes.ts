/** The operator says who the distributor is. */
import {
  removeLogo,
  setCompany,
  setLogo,
  setTerms,
  showCompany,
} from '../../src/core/contract/operator/content';
import { readCuit } from '../../src/core/rules/bankCodes';
import { faultOfField, tidyField } from '../../src/core/rules/userFields';
import type { Db } from '../platform/database/Database';
import { readImage } from '../platform/files/readImage';
import { fileOf } from '../platform/http/mountRoutes';
import { route, type Context, type Route } from '../platform/http/route';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { companyName, lockSetting } from '../platform/settings';
import { dayAt } from '../platform/time';
import { checkVersion, versionOf } from '../platform/versions';
import { brandDetails, readBrand } from './brand';
import { contentChanged } from './events';
import { readAddress, readGivenDay, readTextFile, readTitle } from './readGiven';
import { terms } from './terms';

const MAX_LOGO_KB = 100;
const MAX_TERMS_KB = 200;

const READERS = {
  phone: (given: string): string => readTitle(given, 'phone'),
  email(given: string): string {
    if (faultOfField('email', given))
      throw invalid(say(`"${given}" is not an email address.`, `«${given}» no es un email.`));
    return tidyField('email', given);
  },
  whatsapp(given: string): string {
    const digits = given.replace(/[ ()+-]/g, '');
    if (/^[1-9]\d{10,14}$/.test(digits)) return digits;
    throw invalid(
      say(
        `"${given}" is not a number with its country code, like +54 9 11 5555-0100.`,
        'Escribí el WhatsApp con su país, como +54 9 11 5555-0100.',
      ),
    );
  },
  cuit(given: string): string {
    const cuit = readCuit(given);
    if (cuit.fault === undefined) return cuit.value;
    throw invalid(
      say(`The CUIT "${given}" is not 11 digits with a right check digit.`, cuit.fault),
    );
  },
  // The tax authority hands out its badge's address with plain http.
  taxDataUrl: (given: string): string =>
    /^http:\/\/qr\.(afip|arca)\.gob\.ar\/\S*$/.test(given) ? given : readAddress(given),
};

export const companyRoutes: Route[] = [
  route(showCompany, async ({ db }) => ({
    ...(await readBrand(db)),
    version: versionOf(await detailsOf(db)),
  })),

  route(setCompany, async (context) => {
    const { name, version, ...given } = context.input;
    const details = Object.entries(given).map(([field, text]) => [
      field,
      text ? READERS[field as keyof typeof READERS](text) : null,
    ]);
    await change(context, 'details', async (tx) => {
      const stored = await detailsOf(tx);
      if (name !== undefined) await companyName.write(tx, readTitle(name, 'name'));
      await changeDetails(tx, Object.fromEntries(details) as object);
      checkVersion(version, stored, await detailsOf(tx));
    });
    return readBrand(context.db);
  }),

  route(setLogo, (context) => {
    const logoUrl = readImage(fileOf(context.request), MAX_LOGO_KB);
    return change(context, 'logo', (tx) => changeDetails(tx, { logoUrl }));
  }),

  route(removeLogo, (context) =>
    change(context, 'logo', (tx) => changeDetails(tx, { logoUrl: null })),
  ),

  route(setTerms, async (context) => {
    const text = readTextFile(fileOf(context.request), MAX_TERMS_KB);
    const updatedOn = readGivenDay(context.input.date) ?? dayAt(context.now);
    await change(context, 'terms', (tx) => terms.write(tx, { text, updatedOn }));
    return { text, updatedOn };
  }),
];

/** All but the logo, which is a whole picture. */
async function detailsOf(db: Db): Promise<object> {
  const { logoUrl, ...details } = await readBrand(db);
  return details;
}

async function changeDetails(tx: Db, changes: object): Promise<void> {
  await brandDetails.write(tx, { ...(await brandDetails.read(tx)), ...changes });
}

function change(
  { db, now }: Context,
  id: string,
  work: (tx: Db) => Promise<void>,
): Promise<Record<string, never>> {
  return db.transaction(async (tx) => {
    await lockSetting(tx, brandDetails);
    const before = await detailsOf(tx);
    await work(tx);
    await contentChanged.publish(tx, {
      kunnr: null,
      now,
      data: { kind: 'company', id },
      before,
      after: await detailsOf(tx),
    });
    return {};
  });
}
