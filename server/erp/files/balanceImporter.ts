import type { DocumentKind } from '../../../src/core/contract/ledger';
import type { StatementDifference } from '../../../src/core/contract/operator/documents';
import { formatKunnr, formatMoney } from '../../../src/core/rules/format';
import { KIND_NAMES } from '../../../src/core/rules/ledgerNames';
import { toCentavos } from '../../../src/core/rules/money';
import { only } from '../../platform/database/sql';
import { formatCentavos } from '../../platform/formatCentavos';
import { batchesOf } from '../../platform/imports/batchesOf';
import type { Importer } from '../../platform/imports/Importer';
import { OPTION_LABELS } from '../../platform/imports/labels';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { checkNoRunningTotal } from '../debts/readDebts';
import { applyStatement } from '../statement/applyStatement';
import { BALANCE_COLUMNS, BALANCE_LABELS, readBalances, type BalanceField } from './readBalances';

const TYPE_NAMES: Record<string, string> = {
  invoice: 'invoice',
  creditNote: 'credit note',
  debitNote: 'debit note',
  receipt: 'receipt',
  opening: 'opening balance',
};

/** The ERP's statement: a row for each open item of each customer that it lists. */
export const balanceImporter: Importer<BalanceField> = {
  kind: 'balances',
  refreshes: [],
  columns: BALANCE_COLUMNS,
  labels: BALANCE_LABELS,
  required: [['kunnr'], ['balance'], ['number']],
  takes: ['asOf'],
  takesTurnsWith: 'debts',
  storesInParts: true,
  async run(run) {
    const { gateway, sheet, options, tally } = run;
    const { asOf, dryRun } = options;
    if (!asOf)
      throw invalid(
        say(
          'Say when the statement was made, as in --as-of 2026-03-02T18:00.',
          `Indicá en «${OPTION_LABELS.asOf}» el día y la hora en que se sacaron los saldos.`,
        ),
        'bad_time',
      );
    checkNoRunningTotal(sheet);
    const customers = await readBalances(run);
    const listed = new Map(
      [...customers].map(([kunnr, rows]) => [kunnr, rows.flatMap(({ item }) => item ?? [])]),
    );
    tally.differences = await applyStatement(gateway.db, { asOf, dryRun, listed }, gateway.now());
    for await (const batch of batchesOf(tally.differences)) {
      for (const difference of batch) {
        const { kunnr, type, number } = difference;
        const rows = customers.get(kunnr) ?? [];
        const own = rows.find(({ item }) => item?.type === type && item.number === number);
        tally.warn(
          (own ?? only(rows)).row,
          say(describe(difference, !!own, dryRun), describeInSpanish(difference, !!own, dryRun)),
        );
      }
    }
  },
};

function describe(difference: StatementDifference, isListed: boolean, dryRun = false): string {
  const { kunnr, type, number, erp, botica } = difference;
  const inErp = `${formatMoney(erp)} in the ERP${isListed ? '' : ', which does not list it,'}`;
  const outcome = `${dryRun ? 'would be' : 'is'} ${erp > botica ? 'raised' : 'lowered'} by ${gapOf(difference)}`;
  return `Customer ${kunnr}, ${TYPE_NAMES[type] ?? type} ${number}: ${inErp} and ${formatMoney(botica)} in Botica. The debt ${outcome}.`;
}

function describeInSpanish(
  difference: StatementDifference,
  isListed: boolean,
  dryRun = false,
): string {
  const { kunnr, type, number, erp, botica } = difference;
  const inErp = `${formatMoney(erp)} en el ERP${isListed ? '' : ', que no lo incluye,'}`;
  const [rises, falls] = dryRun ? ['subiría', 'bajaría'] : ['sube', 'baja'];
  const outcome = `${erp > botica ? rises : falls} ${gapOf(difference)}`;
  return `Cliente ${formatKunnr(kunnr)}, ${KIND_NAMES[type as DocumentKind]} ${number}: ${inErp} y ${formatMoney(botica)} en Botica. La deuda ${outcome}.`;
}

function gapOf({ erp, botica }: StatementDifference): string {
  return formatCentavos(Math.abs(toCentavos(erp) - toCentavos(botica)));
}
