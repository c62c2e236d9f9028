/** The lists of tickets and mentas. */
import { and, eq, inArray, sql } from 'drizzle-orm';
import { listTickets, type Ticket } from '../../../src/core/contract/debt';
import { MAX_PAGE_SIZE } from '../../../src/core/contract/fields';
import {
  listMentaDocuments,
  listMentaLines,
  listMentas,
  type Menta,
  type MentaDocument,
  type MentaLine,
} from '../../../src/core/contract/mentas';
import { kunnrsAsked } from '../../accounts/allBranches';
import { listRoutes } from '../../platform/documents/listRoutes';
import { route, type Route } from '../../platform/http/route';
import { dayWithin, hasWords, inOrder } from '../../platform/listFilters';
import { mentaLines, tickets } from '../../records/tables';
import { branchListRoutes } from '../branchListRoutes';
import { pesosIn, summedList } from './summedList';

const WHOLE = { PageSize: MAX_PAGE_SIZE };
const MENTA_AMOUNT = pesosIn(mentaLines.amount);

export const importedRoutes: Route[] = [
  ...branchListRoutes(
    listTickets,
    async (context) => {
      const { db, input } = context;
      const { kunnr, day, number, description } = tickets;
      const matches = and(
        inArray(kunnr, await kunnrsAsked(context)),
        dayWithin(day, input),
        hasWords(input.searchText, number, description),
      );
      const rows = sql`select kunnr, number, day as date, description, amount / 100.0 as amount from ${tickets}
        where ${matches} order by ${sql.join(inOrder(input.order, day, number, kunnr), sql`, `)}`;
      return summedList<Ticket>(db, rows, input.pageSetting);
    },
    {
      name: 'Tickets',
      columns: [
        { header: 'Ticket', value: (row) => row.number },
        { header: 'Fecha', kind: 'day', value: (row) => row.date },
        { header: 'Descripción', value: (row) => row.description },
        { header: 'Importe', kind: 'money', value: (row) => row.amount },
      ],
    },
  ),

  ...listRoutes(
    listMentas,
    ({ db, caller, input }) => {
      const range = dayWithin(mentaLines.day, { from: input.fechaDesde, to: input.fechaHasta });
      const rows = sql`
        select menta, day as date, count(distinct (document, year)) as documents, ${MENTA_AMOUNT} as amount
        from ${mentaLines} where ${and(eq(mentaLines.kunnr, caller.pharmacy.kunnr), range)}
        group by menta, day order by day desc, menta desc`;
      const page = input.pageSetting ?? { PageIndex: input.numPagina, PageSize: input.regPagina };
      return summedList<Menta>(db, rows, page);
    },
    {
      name: 'Mentas',
      columns: [
        { header: 'Menta', value: (row) => row.menta },
        { header: 'Fecha', kind: 'day', value: (row) => row.date },
        { header: 'Comprobantes', value: (row) => row.documents },
        { header: 'Importe', kind: 'money', value: (row) => row.amount },
      ],
    },
  ),

  route(listMentaDocuments, ({ db, caller, input }) => {
    const rows = sql`
      select document as "docContab", year as "ejerContab", count(*) as lines, ${MENTA_AMOUNT} as amount
      from ${mentaLines} where kunnr = ${caller.pharmacy.kunnr} and menta = ${input.menta}
      group by document, year order by min(position)`;
    return summedList<MentaDocument>(db, rows, WHOLE);
  }),

  route(listMentaLines, ({ db, caller, input }) => {
    const matches = and(
      eq(mentaLines.kunnr, caller.pharmacy.kunnr),
      eq(mentaLines.document, input.docContab),
      eq(mentaLines.year, input.ejerContab),
      input.menta ? eq(mentaLines.menta, input.menta) : undefined,
    );
    const rows = sql`select position, concept, amount / 100.0 as amount from ${mentaLines}
      where ${matches} order by menta, position`;
    return summedList<MentaLine>(db, rows, WHOLE);
  }),
];
