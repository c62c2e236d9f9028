import { and, eq } from 'drizzle-orm';
import {
  getCancellation,
  getCancelled,
  getCredit,
  getCreditLimit,
  getDebtSummary,
  getOutstanding,
  listBalances,
  listBranchCredit,
  listCancellations,
  listCancelled,
  listCredits,
  listOutstanding,
  listReceipts,
  printBalance,
  printCredit,
  type DebtDocument,
} from '../../../src/core/contract/debt';
import { KIND_NAMES, nameMonth } from '../../../src/core/rules/ledgerNames';
import { applications } from '../../ledger/tables';
import type { SheetColumn } from '../../platform/documents/workbook';
import { heavy, route, type Route } from '../../platform/http/route';
import { momentWithin } from '../../platform/listFilters';
import { pagedList, wholeList } from '../../platform/lists';
import { branchListRoutes } from '../branchListRoutes';
import { monthBalances, printStatement } from './balances';
import { creditByBranch, creditUseOf } from './creditUse';
import { cancellations, debtSummary } from './debtSummary';
import { applicationsWhere, cancelled, credits, documentDetails, outstanding } from './documents';
import { creditAsPdf } from './printCredit';

const columns: SheetColumn<DebtDocument>[] = [
  { header: 'Tipo', value: (row) => KIND_NAMES[row.kind] },
  { header: 'Número', value: (row) => row.documentNumber },
  { header: 'Cuenta', value: (row) => row.account },
  { header: 'Fecha', kind: 'day', value: (row) => row.date },
  { header: 'Vencimiento', kind: 'day', value: (row) => row.dueOn },
  { header: 'Días de atraso', value: (row) => row.daysOverdue },
  { header: 'Medio de pago', value: (row) => row.payment },
  { header: 'Importe', kind: 'money', value: (row) => row.amount },
  { header: 'Saldo', kind: 'money', value: (row) => row.balance },
  { header: 'Fecha de cobro', kind: 'day', value: (row) => row.clearsOn },
];

/** A list that has only receipts and credit notes shows them without their sign. */
const creditColumns: SheetColumn<DebtDocument>[] = [
  ...columns.filter(({ header }) =>
    ['Tipo', 'Número', 'Cuenta', 'Fecha', 'Medio de pago', 'Fecha de cobro'].includes(header),
  ),
  { header: 'Importe', kind: 'money', value: (row) => Math.abs(row.amount) },
  { header: 'Sin aplicar', kind: 'money', value: (row) => Math.abs(row.balance) },
];

export const debtRoutes: Route[] = [
  route(getCreditLimit, ({ db, caller, now }) => creditUseOf(db, caller.pharmacy, now)),

  ...branchListRoutes(listBranchCredit, creditByBranch, {
    name: 'Crédito',
    columns: [
      { header: 'Límite', kind: 'money', value: (row) => row.limit },
      { header: 'Deuda', kind: 'money', value: (row) => row.debt },
      { header: 'Pedidos sin facturar', kind: 'money', value: (row) => row.held },
      { header: 'Disponible', kind: 'money', value: (row) => row.free },
    ],
  }),

  ...branchListRoutes(getDebtSummary, debtSummary, {
    name: 'Antigüedad de la deuda',
    columns: [
      { header: 'Atraso', value: (row) => row.name },
      { header: 'Comprobantes', value: (row) => row.documents },
      { header: 'Importe', kind: 'money', value: (row) => row.amount },
    ],
  }),

  ...branchListRoutes(listOutstanding, outstanding, ({ type }) => ({
    name: 'Deuda',
    columns: type === 'documented' ? creditColumns : columns,
  })),
  ...branchListRoutes(listCancelled, cancelled, { name: 'Deuda cancelada', columns }),
  ...branchListRoutes(listCredits, (context) => credits(context, ['receipt', 'creditNote']), {
    name: 'Recibos y notas de crédito',
    columns: creditColumns,
  }),
  ...branchListRoutes(listReceipts, (context) => credits(context, ['receipt']), {
    name: 'Recibos',
    columns: creditColumns,
  }),
  ...[getOutstanding, getCancelled, getCredit].map((details) => route(details, documentDetails)),
  heavy(route(printCredit, creditAsPdf)),

  ...branchListRoutes(listCancellations, cancellations, {
    name: 'Cancelaciones por día',
    columns: [
      { header: 'Fecha', kind: 'day', value: (row) => row.date },
      { header: 'Comprobantes', value: (row) => row.documents },
      { header: 'Importe', kind: 'money', value: (row) => row.amount },
    ],
  }),

  route(getCancellation, async ({ db, caller, input: { date } }) => {
    const thatDay = momentWithin(applications.appliedAt, { from: date, to: date });
    const rowList = await applicationsWhere(
      db,
      and(eq(applications.kunnr, caller.pharmacy.kunnr), thatDay),
    );
    return wholeList(rowList);
  }),

  ...branchListRoutes(
    listBalances,
    async (context) => {
      const all = await monthBalances(context);
      return pagedList(all, context.input.pageSetting ?? { PageSize: all.length });
    },
    {
      name: 'Saldos',
      columns: [
        { header: 'Mes', value: (row) => nameMonth(row.month) },
        { header: 'Saldo anterior', kind: 'money', value: (row) => row.opening },
        { header: 'Debe', kind: 'money', value: (row) => row.charged },
        { header: 'Haber', kind: 'money', value: (row) => row.credited },
        { header: 'Saldo', kind: 'money', value: (row) => row.closing },
      ],
    },
  ),
  heavy(route(printBalance, printStatement)),
];
