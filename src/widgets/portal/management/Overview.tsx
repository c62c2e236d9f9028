import type { ReactElement } from 'react';
import { mayDo } from '../../../core/auth/session';
import {
  getCreditLimit,
  getDebtSummary,
  type AgeBand,
  type CreditUse,
  type DebtSummary,
} from '../../../core/contract/debt';
import { exportOf } from '../../../core/contract/listFilters';
import { fill } from '../../../core/messages';
import { formatPercent } from '../../../core/rules/format';
import { padded, small, stack, tones } from '../../ui/base.css';
import { countColumn } from '../../ui/columns';
import { DownloadButton } from '../../ui/DownloadButton';
import { Figures } from '../../ui/Figures';
import { Loaded } from '../../ui/Loaded';
import { Money } from '../../ui/Money';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { BarsWithTable } from './BarsWithTable';
import { BranchCredit } from './BranchCredit';
import { text } from './messages';
import { amountColumn, Bar, Panel } from './parts';
import { useAllBranches } from './useAllBranches';

export function Overview(): ReactElement {
  const Credit = useAllBranches() ? BranchCredit : CreditPanel;
  return (
    <>
      {mayDo('gestion:LimiteCredito') && <Credit />}
      {mayDo('gestion:Deuda') && <AgeingPanel />}
    </>
  );
}

function CreditPanel(): ReactElement {
  const credit = useCall(getCreditLimit, {});
  return (
    <Panel title={text.creditTitle}>
      <Loaded from={credit}>{(data) => <CreditFigures {...data} />}</Loaded>
    </Panel>
  );
}

function CreditFigures({ limit, debt, held, free }: CreditUse): ReactElement {
  const percent = Math.max(0, (100 * (debt + held)) / limit);
  const left = (
    <span className={free < 0 ? tones.error : tones.success}>
      <Money pesos={Math.abs(free)} />
    </span>
  );
  return (
    <div className={`${stack} ${padded}`}>
      <Figures
        isLarge
        items={[
          [text.limit, <Money pesos={limit} />],
          [text.debt, <Money pesos={debt} />],
          [text.held, <Money pesos={held} />],
          [free < 0 ? text.exceeded : text.free, left],
        ]}
      />
      {limit > 0 && <Bar percent={percent} />}
      <p className={small}>
        {limit > 0
          ? fill(text.used, { percent: formatPercent(Number(percent.toFixed(1))) })
          : text.noLimit}
      </p>
    </div>
  );
}

export function DebtFigures({ summary }: { summary: DebtSummary }): ReactElement {
  const { debt, toExpire, expired, inFavour, documented, tickets } = summary;
  const late = (
    <span className={expired > 0 ? tones.error : undefined}>
      <Money pesos={expired} />
    </span>
  );
  return (
    <div className={padded}>
      <Figures
        isLarge
        items={[
          [text.totalDebt, <Money pesos={debt} />],
          [text.toExpire, <Money pesos={toExpire} />],
          [text.expired, late],
          [text.inFavour, inFavour > 0 && <Money pesos={inFavour} />],
          [text.documentedApart, documented > 0 && <Money pesos={documented} />],
          [text.ticketsApart, tickets !== 0 && <Money pesos={tickets} />],
        ]}
      />
    </div>
  );
}

function AgeingPanel(): ReactElement {
  const allBranches = useAllBranches();
  const summary = useCall(getDebtSummary, { allBranches });
  const columns: Column<AgeBand>[] = [
    { header: text.late, kind: 'title', cell: (band) => band.name },
    countColumn(text.documents, (band) => band.documents),
    amountColumn(),
  ];
  return (
    <Panel
      title={text.ageing}
      actions={<DownloadButton source={exportOf(getDebtSummary)} input={{ allBranches }} />}
    >
      <Loaded from={summary}>
        {(data) => (
          <>
            <DebtFigures summary={data} />
            <BarsWithTable
              label={text.ageing}
              points={data.rowList.map(pointOf)}
              empty={text.noDebt}
            >
              <Table
                label={text.ageing}
                columns={columns}
                rows={data.rowList}
                rowKey={(band) => band.name}
              />
            </BarsWithTable>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

/** `31 a 60 días` becomes `31–60`, so that all five labels fit on a phone. */
function pointOf({ name, amount }: AgeBand): { label: string; value: number } {
  const label = name
    .replace('A vencer', 'Al día')
    .replace(' días', '')
    .replace(/(\d) a /, '$1–')
    .replace('Más de ', '+');
  return { label, value: amount };
}
