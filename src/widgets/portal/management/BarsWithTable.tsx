import { ChartColumn } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { padded } from '../../ui/base.css';
import { Chart, type ChartPoint } from '../../ui/Chart';
import { Empty } from '../../ui/states';
import { besideChart } from './management.css';

interface BarsWithTableProps {
  label: string;
  points: readonly ChartPoint[];
  height?: number;
  /** Shown in place of both when every value is zero. */
  empty: string;
  /** The table of the same figures. */
  children: ReactNode;
}

export function BarsWithTable({ empty, children, ...chart }: BarsWithTableProps): ReactElement {
  if (chart.points.every(({ value }) => value === 0))
    return <Empty icon={ChartColumn}>{empty}</Empty>;
  return (
    <div className={besideChart}>
      <div className={padded}>
        <Chart kind="bars" {...chart} />
      </div>
      {children}
    </div>
  );
}
