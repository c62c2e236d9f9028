import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $kunnr } from '../../core/auth/session';
import { $pharmacies } from '../../core/stores/pharmacies';
import { ALL_BRANCHES } from './branches';
import { Field } from './Field';
import { listText } from './listMessages';

interface BranchFilterProps {
  /** Without one, the pharmacy on screen. */
  value?: string;
  /** Whether `ALL_BRANCHES` is a choice too. */
  offersAll: boolean;
  onChange(kunnr: string): void;
}

/** Chooses whose list to show. A pharmacy with no branches has nothing to choose. */
export function BranchFilter({ value, offersAll, onChange }: BranchFilterProps): ReactNode {
  const onScreen = useStore($kunnr) ?? '';
  const branches = useStore($pharmacies).data ?? [];
  if (branches.length < 2) return null;
  const options = branches.map(({ kunnr, name }): [string, string] => [kunnr, name]);
  if (offersAll) options.push([ALL_BRANCHES, listText.allBranches]);
  return (
    <Field
      label={listText.branch}
      options={options}
      value={value ?? onScreen}
      onChange={onChange}
    />
  );
}
