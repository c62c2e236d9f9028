import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $pharmacies } from '../../core/stores/pharmacies';
import { Checkbox } from './Checkbox';
import { listText } from './listMessages';

interface AllBranchesToggleProps {
  checked?: boolean;
  onChange(checked: boolean): void;
}

/** For a view that otherwise shows the branch on screen. A pharmacy with no branches has none. */
export function AllBranchesToggle({
  checked = false,
  onChange,
}: AllBranchesToggleProps): ReactNode {
  const branches = useStore($pharmacies).data ?? [];
  if (branches.length < 2 && !checked) return null;
  return (
    <Checkbox checked={checked} onChange={onChange}>
      {listText.allBranches}
    </Checkbox>
  );
}
