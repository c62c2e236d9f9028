/** What a list needs to show a head office with all its branches together. */
import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { formatKunnr } from '../../core/rules/format';
import { $pharmacies } from '../../core/stores/pharmacies';
import { listText } from './listMessages';
import type { Column } from './Table';

/** A view's `branch`, in place of a kunnr. */
export const ALL_BRANCHES = 'all';

/** Branches often share their company's name, and only then need their number. */
export function BranchName({ kunnr }: { kunnr: string }): ReactNode {
  const branches = useStore($pharmacies).data ?? [];
  const name = branches.find((branch) => branch.kunnr === kunnr)?.name ?? '';
  const isUnique = branches.filter((branch) => branch.name === name).length === 1;
  return isUnique ? name : `${name} (${formatKunnr(kunnr)})`;
}

/** With all the branches, each row names its own after its title. */
export function withBranchColumn<Row extends object>(
  columns: readonly Column<Row>[],
  allBranches?: boolean,
): readonly Column<Row>[] {
  if (!allBranches) return columns;
  const cell = (row: Row): ReactNode => 'kunnr' in row && <BranchName kunnr={String(row.kunnr)} />;
  return [...columns.slice(0, 1), { header: listText.branch, cell }, ...columns.slice(1)];
}
