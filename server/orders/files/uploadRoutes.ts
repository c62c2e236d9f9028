import {
  getClientsWithCredit,
  getUploadConfig,
  previewOrderFile,
  uploadOrderFile,
  type FileReading,
} from '../../../src/core/contract/orderFiles';
import { CAPTCHA_HEADER } from '../../../src/core/contract/passwords';
import { FILE_FAULTS, fileFault } from '../../../src/core/rules/orderFile';
import { layoutNamed } from '../../../src/core/rules/orderLayouts';
import { checkCaptcha } from '../../accounts/captcha';
import { withBranches } from '../../accounts/pharmacies';
import { saveSettings, settingsOf } from '../../accounts/userSettings';
import { creditOf } from '../../ledger/credit';
import type { Db } from '../../platform/database/Database';
import { uploadOf, type Upload } from '../../platform/http/multipart';
import { route, type Pharmacy, type Route, type User } from '../../platform/http/route';
import { forbidden, invalid } from '../../platform/Refusal';
import { saveDraft } from './drafts';
import { AmbiguousFile, OrderFileError } from './reading/OrderFileError';
import { countRead, type Reading } from './reading/Reading';
import { readOrderFile } from './reading/readOrderFile';

const EXTENSIONS = 'csv;tsv;txt;xlsx;dat;ped;prn';
const SAMPLE_SIZE = 4;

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
    const options = { layout: input.Layout, known: settingsOf(user).archivoConocido };
    const reading = await readOrderFile(bytes, options).catch(refuse);
    const lines = await saveDraft(db, { pharmacy, now }, user, name, reading);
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

  route(previewOrderFile, async ({ request }) => {
    const groups = await readOrderFile(checked(uploadOf(request)).bytes).then(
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

function previews(groups: readonly (readonly Reading[])[]): FileReading[] {
  const firsts = groups.map(([first]) => first?.lines ?? []);
  const differs = (index: number): boolean =>
    firsts.length === 1 ||
    new Set(firsts.map((lines) => `${lines[index]?.code} ${lines[index]?.quantity}`)).size > 1;
  return groups.map((group, place) => {
    const lines = firsts[place] ?? [];
    return {
      layouts: group.map((reading) => reading.layout),
      caption: group.map((reading) => reading.caption).join(', '),
      totalLines: countRead(lines),
      totalUnits: lines.reduce((sum, line) => sum + (line.fault ? 0 : (line.quantity ?? 0)), 0),
      sample: lines
        .filter((_, index) => differs(index))
        .slice(0, SAMPLE_SIZE)
        .map(({ line, code, description, quantity = null }) => ({
          line,
          text: [code?.replace(/^0(?=\d{13}$)/, ''), description].filter(Boolean).join(' · '),
          quantity,
        })),
    };
  });
}
