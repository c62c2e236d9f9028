import { MAX_QUANTITY } from '../rules/quantity';
import { download } from './download';
import { endpoint, REMOVES, SETS } from './endpoint';
import {
  array,
  boolean,
  integer,
  list,
  nothing,
  nullable,
  number,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';
import { fileBranches } from './fileBranches';
import { draftRow, falta, LINE_STATUSES, lineFields } from './fileLines';

export { LINE_STATUSES, type DraftRow, type Falta, type LineStatus } from './fileLines';

/** The form field that holds the file. */
export const FILE_FIELD = 'OrderFile';

/** For `uploadorderfile`'s `SeenDraft`, when the user had none. */
export const NO_DRAFT = 'none';

const UPLOADERS = ['comprar:Generar:Upload'] as const;
/** A response is also part of its order's history. */
const READERS = [...UPLOADERS, 'historial:Consultar:pedidos'] as const;

/** About the file as a whole, such as the hidden rows that were left out. Fit to show. */
const notices = optional(array(string));

/** Of a text file, such as `cp850`. Without it the bytes decide. */
const Encoding = optional(text(40));

const draft = object({
  draftId: string,
  kunnr: string,
  pharmacyName: string,
  fileName: string,
  format: string,
  notices,
  totalLines: number,
  counts: array(object({ status: oneOf(...LINE_STATUSES), count: number })),
  /** Of the units in stock, in pesos. */
  summary: object({
    totalProducts: number,
    totalUnits: number,
    subtotal: number,
    totalTax: number,
    total: number,
    totalDiscount: number,
  }),
  /** The lines that deserve a second look before confirming. */
  cautions: array(
    object({ id: string, productName: string, cartUnits: number, solicitarVale: boolean }),
  ),
  /** The faltas that confirming now would leave: how many, and the first of them. */
  totalFaltas: number,
  faltas: array(falta),
  /** The lines that ask for nothing, such as a greeting: how many, and the first of them. */
  totalSkipped: number,
  skipped: array(object({ line: number, text: string })),
  /** The pharmacy's last order from a file with these very lines. */
  orderedBefore: nullable(object({ orderNumber: string, createdAt: string })),
  /** For `sendorder`'s `cartVersion`. */
  version: string,
});
export type Draft = Infer<typeof draft>;

export const getUploadConfig = endpoint({
  id: 'getUploadConfig',
  method: 'GET',
  path: 'archivos/v1/masterfile/getconfigforupload',
  needs: UPLOADERS,
  writes: false,
  shows: ['status', 'orders'],
  request: nothing,
  response: object({
    creditInformation: object({
      creditValid: boolean,
      hasSubsidiariesWithCredit: boolean,
      overdueNotice: optional(string),
    }),
    fileExtension: string,
  }),
});

export const getClientsWithCredit = endpoint({
  id: 'getClientsWithCredit',
  method: 'GET',
  path: 'archivos/v1/masterfile/getclientwithcredit',
  needs: UPLOADERS,
  writes: false,
  shows: ['status', 'orders'],
  request: nothing,
  response: list(object({ kunnr: string, name: string })),
});

export const uploadOrderFile = endpoint({
  id: 'uploadOrderFile',
  note: "Replaces the user's draft. A file with several readings is refused with `ambiguous_file`.",
  method: 'POST',
  path: 'archivos/v1/masterfile/uploadorderfile',
  needs: UPLOADERS,
  writes: true,
  body: 'multipart',
  refreshes: ['draft'],
  repeats: 'A user has one draft, which a repeat replaces.',
  request: object({
    Withdraw: optional(text(10)),
    Kunnr: optional(text(10)),
    Layout: optional(text(80)),
    Encoding,
    /** The draft that the user knows of, or `none`. Another is not replaced: `draft_changed`. */
    SeenDraft: optional(text(60)),
    /** `true` if the client orders branch by branch. Otherwise such a file is refused: `by_branch`. */
    ByBranch: optional(oneOf('true', 'false')),
  }),
  response: object({
    hasMissingMaterials: boolean,
    /** A line has a `kunnr` in a file for several branches, if its own is clear. */
    lines: array(object({ ...lineFields, kunnr: optional(string) })),
    notices,
  }),
});

const reading = object({
  /** For `uploadorderfile`'s `Layout`. Those of one reading give the same lines. */
  layouts: array(string),
  caption: string,
  totalLines: number,
  totalUnits: number,
  /** Lines that tell it from each of the other readings. */
  sample: array(
    object({ line: number, text: string, quantity: nullable(number), isSkipped: boolean }),
  ),
  /** The lines that the review would ask about. */
  totalUnread: number,
});
export type FileReading = Infer<typeof reading>;

export const previewOrderFile = endpoint({
  id: 'previewOrderFile',
  note: 'The readings to choose from, for a file that was refused as ambiguous.',
  method: 'POST',
  path: 'archivos/v1/masterfile/previeworderfile',
  needs: UPLOADERS,
  writes: false,
  body: 'multipart',
  request: object({ Kunnr: optional(text(10)), Encoding }),
  response: list(reading),
});

export const getDraft = endpoint({
  id: 'getDraft',
  method: 'POST',
  path: 'archivos/v1/masterfile/getfileshoppingcartresults',
  needs: UPLOADERS,
  writes: false,
  shows: ['draft', 'status', 'catalogue', 'orders'],
  request: object({
    pageSetting: optional(pageSetting),
    status: optional(oneOf(...LINE_STATUSES)),
    /** Without it, a draft for several branches is refused with `by_branch`. */
    byBranch: optional(boolean),
    /** The branch whose draft or order is given. The default is the first still to confirm. */
    branch: optional(text(10)),
  }),
  response: object({
    draft: nullable(draft),
    rowList: array(draftRow),
    totalRows: number,
    /** Without a draft: the order that the user's last file became. */
    orderNumber: nullable(string),
    /** For a file with several branches. The fields above are then of one of them. */
    branches: optional(fileBranches),
  }),
});

export const updateDraftRow = endpoint({
  id: 'updateDraftRow',
  method: 'PUT',
  path: 'archivos/v1/masterfile/updaterowfileshoppingcart',
  needs: UPLOADERS,
  writes: true,
  refreshes: ['draft', 'lists'],
  repeats: SETS,
  request: object({
    /** The line's number. */
    id: integer(1, 10_000_000),
    /** This line's quantity, whatever other lines have its product. 0 removes the line. */
    lineQuantity: optional(integer(0, MAX_QUANTITY)),
    /** The same, except that in a repeated code's first line it is the total of its repeats. */
    quantity: optional(integer(0, MAX_QUANTITY)),
    /** Brings a removed or skipped line back, with the quantity that it had. */
    restore: optional(boolean),
    /** Either names another product for the line. */
    ddsCode: optional(text(40)),
    barCode: optional(text(40)),
    /** Links the line's code or name to that product, for its repeats and the pharmacy's next files. */
    remember: optional(boolean),
    /** With `remember`: a code that names another product is refused with `code_in_use`. */
    ifUnused: optional(boolean),
    /** The edit is refused if another upload has replaced this draft. */
    draftId: optional(text(60)),
  }),
  response: draftRow,
});
export type RowEdit = Infer<typeof updateDraftRow.request>;

export const discardDraft = endpoint({
  id: 'discardDraft',
  method: 'DELETE',
  path: 'archivos/v1/masterfile/draft',
  needs: UPLOADERS,
  writes: true,
  refreshes: ['draft'],
  repeats: REMOVES,
  /** Refused with `draft_gone` if that draft was ordered, or another has replaced it. */
  request: object({ draftId: optional(text(60)) }),
  response: nothing,
});

const fileResponse = object({
  orderNumber: string,
  /** `awaiting` or `rejected`, for an order that needs approval. It has no faltas then. */
  unplaced: optional(string),
  fileName: string,
  total: number,
  totalUnits: number,
  cutoffDate: nullable(string),
  totalLines: number,
  /** Every line that was not supplied in full. */
  faltas: array(falta),
});
export type FileResponse = Infer<typeof fileResponse>;

export const getFileResponse = endpoint({
  id: 'getFileResponse',
  method: 'GET',
  path: 'archivos/v1/masterfile/response',
  needs: READERS,
  writes: false,
  shows: ['orders'],
  request: object({ orderNumber: text(20) }),
  response: fileResponse,
});

export const downloadFileResponse = endpoint({
  id: 'downloadFileResponse',
  method: 'GET',
  path: 'archivos/v1/masterfile/response/file',
  needs: READERS,
  writes: false,
  /** `layout`, the default, is for the pharmacy's program; `detail` is a CSV with the reasons. */
  request: object({ orderNumber: text(20), kind: optional(oneOf('layout', 'detail')) }),
  response: download,
});
