import {
  getClientsWithCredit,
  getUploadConfig,
  previewOrderFile,
  uploadOrderFile,
} from '../../../src/core/contract/orderFiles';
import { CAPTCHA_HEADER } from '../../../src/core/contract/passwords';
import { FILE_FAULTS, fileFault } from '../../../src/core/rules/orderFile';
import { layoutNamed } from '../../../src/core/rules/orderLayouts';
import { checkCaptcha } from '../../accounts/captcha';
import { withBranches } from '../../accounts/pharmacies';
import { saveSettings, settingsOf } from '../../accounts/userSettings';
import { ownCodesOf } from '../../catalogue/marks/links';
import { creditOf } from '../../ledger/credit';
import type { Db } from '../../platform/database/Database';
import { uploadOf, type Upload } from '../../platform/http/multipart';
import { route, type Pharmacy, type Route, type User } from '../../platform/http/route';
import { forbidden, invalid } from '../../platform/Refusal';
import { previews } from './previews';
import { AmbiguousFile, OrderFileError } from './reading/OrderFileError';
import { readOrderFile } from './reading/readOrderFile';
import { saveDraft } from './saveDraft';

const EXTENSIONS = 'csv;tsv;txt;xlsx;dat;ped;prn';

export const uploadRoutes: Route[] = [
  route(getUploadConfig, async ({ db, caller: { pharmacy, user } }) => {
    const kunnrs = (await withCredit(db, user)).map(({ kunnr }) => kunnr);
    const creditInformation = {
      creditValid: kunnrs.includes(pharmacy.kunnr),
      hasSubsidiariesWithCredit: kunnrs.some((kunnr) => kunnr !== pharmacy.kunnr),
    };
    return { creditInformation, fileExtension: EXTENSIONS };
  }),

  route(getClientsWithCredit, async ({ db, caller }) => {
    const rowList = await withCredit(db, caller.user);
    return { rowList, totalRows: rowList.length };
  }),

  route(uploadOrderFile, async ({ gateway, db, caller, input, now, request }) => {
    const { pharmacy, user } = caller;
    // The captcha's key is for the distributor's own site, and its script is not ours to put on a partner's.
    if (!caller.partnerKey)
      await checkCaptcha(
        gateway,
        'upload',
        request.headers[CAPTCHA_HEADER.toLowerCase()]?.toString(),
      );
    const { name, bytes } = checked(uploadOf(request));
    if (!(await hasCredit(db, pharmacy))) throw forbidden(FILE_FAULTS.noCredit, 'no_credit');
    const reading = await readOrderFile(bytes, {
      layout: input.Layout,
      known: settingsOf(user).archivoConocido,
      isLinked: await ownCodesOf(db, pharmacy),
    }).catch(refuse);
    const file = { fileName: name, reading, seenDraft: input.SeenDraft };
    const lines = await saveDraft(db, { pharmacy, now }, user, file);
    // A choice of columns says nothing about the next table, so only a program is remembered.
    if (input.Layout && layoutNamed(reading.layout))
      await saveSettings(db, user.id, { archivoConocido: reading.layout });
    return {
      hasMissingMaterials: lines.some(
        ({ status }) => status === 'unknown' || status === 'unreadable',
      ),
      lines,
    };
  }),

  route(previewOrderFile, async ({ db, caller, request }) => {
    const isLinked = await ownCodesOf(db, caller.pharmacy);
    const groups = await readOrderFile(checked(uploadOf(request)).bytes, { isLinked }).then(
      (reading) => [[reading]],
      (error: unknown) => (error instanceof AmbiguousFile ? error.groups : refuse(error)),
    );
    return { rowList: previews(groups), totalRows: groups.length };
  }),
];

function checked(upload?: Upload): Upload {
  if (!upload) throw invalid('Falta el archivo (OrderFile).');
  const fault = fileFault(upload.name, upload.bytes.length, EXTENSIONS);
  if (fault) throw invalid(FILE_FAULTS[fault], 'unreadable_file');
  return upload;
}

function refuse(error: unknown): never {
  if (!(error instanceof OrderFileError)) throw error;
  throw invalid(
    error.spanish,
    error instanceof AmbiguousFile ? 'ambiguous_file' : 'unreadable_file',
  );
}

async function hasCredit(db: Db, pharmacy: Pharmacy): Promise<boolean> {
  const { status, free } = await creditOf(db, pharmacy);
  return status === '' && free > 0;
}

async function withCredit(db: Db, user: User): Promise<Pharmacy[]> {
  const all = await withBranches(db, user.kunnr);
  const verdicts = await Promise.all(all.map((pharmacy) => hasCredit(db, pharmacy)));
  return all.filter((_, index) => verdicts[index]);
}
