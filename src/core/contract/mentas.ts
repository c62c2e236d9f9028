/** A menta is a settlement that the ERP makes: a set of accounting documents, each with its lines. */
import { endpoint } from './endpoint';
import {
  integer,
  list,
  MAX_PAGE_SIZE,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';
import { day } from './listFilters';

const BASE = 'mentas/v1/api/mentas';
const READS = { method: 'POST', needs: ['gestion:Menta'], writes: false } as const;

const menta = object({ menta: string, date: string, documents: number, amount: number });
export type Menta = Infer<typeof menta>;

export const listMentas = endpoint({
  id: 'listMentas',
  ...READS,
  path: `${BASE}/getallmentas`,
  shows: ['payments'],
  request: object({
    fechaDesde: optional(day),
    fechaHasta: optional(day),
    /** From 1. */
    numPagina: optional(integer(0, 1_000_000)),
    regPagina: optional(integer(1, MAX_PAGE_SIZE)),
    /** In place of the last two. */
    pageSetting: optional(pageSetting),
  }),
  response: list(menta),
});

const document = object({ docContab: string, ejerContab: string, lines: number, amount: number });
export type MentaDocument = Infer<typeof document>;

export const listMentaDocuments = endpoint({
  id: 'listMentaDocuments',
  ...READS,
  path: `${BASE}/getallmentascomp`,
  shows: ['payments'],
  request: object({ menta: text(40) }),
  response: list(document),
});

const line = object({ position: number, concept: string, amount: number });
export type MentaLine = Infer<typeof line>;

export const listMentaLines = endpoint({
  id: 'listMentaLines',
  ...READS,
  path: `${BASE}/getallmentascompdet`,
  shows: ['payments'],
  request: object({ docContab: text(40), ejerContab: text(4), menta: optional(text(40)) }),
  response: list(line),
});
