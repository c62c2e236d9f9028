import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { call } from '../../core/api/call';
import { $kunnr } from '../../core/auth/session';
import { getCustomers } from '../../core/contract/customers';
import { remoteStore } from '../../core/stores/remote';
import { Field } from './Field';
import { listText } from './listMessages';

const $customers = remoteStore(() => call(getCustomers, {}));

interface BranchFilterProps {
  /** Without one, the pharmacy on screen. */
  value?: string;
  onChange(kunnr: string): void;
}

/** Chooses whose list to show. A pharmacy with no branches has nothing to choose. */
export function BranchFilter({ value, onChange }: BranchFilterProps): ReactNode {
  const onScreen = useStore($kunnr) ?? '';
  const branches = useStore($customers).data?.rowList ?? [];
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
