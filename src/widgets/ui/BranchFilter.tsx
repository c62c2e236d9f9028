import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $kunnr } from '../../core/auth/session';
import { $pharmacies } from '../../core/stores/pharmacies';
import { Field } from './Field';
import { listText } from './listMessages';

interface BranchFilterProps {
  /** Without one, the pharmacy on screen. */
  value?: string;
  onChange(kunnr: string): void;
}

/** Chooses whose list to show. A pharmacy with no branches has nothing to choose. */
export function BranchFilter({ value, onChange }: BranchFilterProps): ReactNode {
  const onScreen = useStore($kunnr) ?? '';
  const branches = useStore($pharmacies).data ?? [];
  if (branches.length < 2) return null;
  return (
    <Field
      label={listText.branch}
      options={branches.map(({ kunnr, name }) => [kunnr, name])}
      value={value ?? onScreen}
      onChange={onChange}
    />
  );
}
