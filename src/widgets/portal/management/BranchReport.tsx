import type { ReactElement, ReactNode } from 'react';
import { withBranchColumn } from '../../ui/branches';
import type { PagedTableProps } from '../../ui/PagedTable';
import { Report } from './parts';
import { useAllBranches } from './useAllBranches';

/** A report of the pharmacy on screen, or of all the branches together. */
export function BranchReport<
  Input extends { allBranches?: boolean },
  Row extends { kunnr: string },
>(props: PagedTableProps<Input, Row> & { children?: ReactNode }): ReactElement {
  const allBranches = useAllBranches();
  return (
    <Report
      {...props}
      input={Object.assign({}, props.input, { allBranches })}
      columns={withBranchColumn(props.columns, allBranches)}
      rowKey={(row) => `${row.kunnr} ${props.rowKey(row)}`}
    />
  );
}
