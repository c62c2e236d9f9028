import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import {
  getClientsWithCredit,
  getUploadConfig,
  previewOrderFile,
  uploadOrderFile,
} from '../../src/core/contract/orderFiles';
import { CAPTCHA_HEADER } from '../../src/core/contract/passwords';
import { FILE_FAULTS, fileFault } from '../../src/core/rules/orderFile';
import { layoutNamed } from '../../src/core/rules/orderLayouts';
import { type Pharmacy, type User } from '../accounts/caller';
import { checkCaptcha } from '../accounts/captcha';
import { withBranches } from '../accounts/pharmacies';
import { saveSettings, settingsOf } from '../accounts/userSettings';
import { ownCodesOf } from '../catalogue/marks/links';
import { overdueNoticeOf, standingOf, type Standing } from '../ledger/standing';
import type { Db } from '../platform/database/Database';
import { uploadOf, type Upload } from '../platform/http/multipart';
import { heavy, route, type Route, type UserContext } from '../platform/http/route';
import { wholeList } from '../platform/lists';
import { forbidden, invalid } from '../platform/Refusal';
import { noticesOf } from './notices';
import { previewUpload, readUpload } from './readUpload';
import { saveDraft } from './saveDraft';

const EXTENSIONS = 'csv;tsv;txt;xlsx;xls;ods;dat;ped;prn';

export const uploadRoutes: Route[] = [
  route(getUploadConfig, async ({ db, caller: { pharmacy, user }, now }) => {
    const kunnrs = (await withCredit(db, user, now)).map(({ kunnr }) => kunnr);
    const creditInformation = {
      creditValid: kunnrs.includes(pharmacy.kunnr),
      hasSubsidiariesWithCredit: kunnrs.some((kunnr) => kunnr !== pharmacy.kunnr),
      overdueNotice: overdueNoticeOf(await standingOf(db, pharmacy, now)),
    };
    return { creditInformation, fileExtension: EXTENSIONS };
  }),

  route(getClientsWithCredit, async ({ db, caller, now }) =>
    wholeList(await withCredit(db, caller.user, now)),
  ),

  heavy(route(uploadOrderFile, upload)),

  heavy(
    route(previewOrderFile, async (context) => {
      const { gateway, db, caller, input } = context;
      const { bytes } = await admittedFile(context);
      const ownCodes = await ownCodesOf(db, caller.pharmacy);
      const file = { bytes, ownCodes, encoding: input.Encoding };
      return wholeList(await gateway.workers.run(previewUpload, file));
    }),
  ),
];

async function upload(
  context: UserContext<InputOf<typeof uploadOrderFile>>,
): Promise<OutputOf<typeof uploadOrderFile>> {
  const { gateway, db, caller, input, now, request } = context;
  const { pharmacy, user } = caller;
  const captcha = request.headers[CAPTCHA_HEADER.toLowerCase()]?.toString();
  // The captcha's key is for the distributor's own site, and its script is not ours to put on a partner's.
  if (!caller.partnerKey) await checkCaptcha(gateway, 'upload', captcha);
  const { name, bytes } = await admittedFile(context);
  const reading = await gateway.workers.run(readUpload, {
    bytes,
    layout: input.Layout,
    encoding: input.Encoding,
    known: settingsOf(user).archivoConocido,
    ownCodes: await ownCodesOf(db, pharmacy),
  });
  const notices = noticesOf(reading);
  const file = {
    fileName: name,
    reading,
    notices,
    seenDraft: input.SeenDraft,
    knowsBranches: input.ByBranch === 'true',
  };
  const lines = await saveDraft(db, { pharmacy, now }, user, file);
  // A choice of columns says nothing about the next table, so only a program is remembered.
  if (input.Layout && layoutNamed(reading.layout))
    await saveSettings(db, user.id, { archivoConocido: reading.layout });
  return {
    hasMissingMaterials: lines.some(
      ({ status }) => status === 'unknown' || status === 'unreadable',
    ),
    lines,
    ...(notices.length > 0 && { notices }),
  };
}

/** An account that could not order the file does not get it read either. */
async function admittedFile({ db, caller, request, now }: UserContext): Promise<Upload> {
  const file = uploadOf(request);
  if (!file) throw invalid('Falta el archivo (OrderFile).');
  const fault = fileFault(file.name, file.bytes.length, EXTENSIONS);
  if (fault) throw invalid(FILE_FAULTS[fault], 'unreadable_file');
  const standing = await standingOf(db, caller.pharmacy, now);
  if (hasCredit(standing)) return file;
  throw forbidden(overdueNoticeOf(standing) ?? FILE_FAULTS.noCredit, 'no_credit');
}

function hasCredit({ status, free }: Standing): boolean {
  return status === '' && free > 0;
}

async function withCredit(db: Db, user: User, now: Date): Promise<Pharmacy[]> {
  const all = await withBranches(db, user.kunnr);
  const standings = await Promise.all(all.map((pharmacy) => standingOf(db, pharmacy, now)));
  const verdicts = standings.map(hasCredit);
  return all.filter((_, index) => verdicts[index]);
}
