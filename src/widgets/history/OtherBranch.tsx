import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { $kunnr, mayDo } from '../../core/auth/session';
import { fill } from '../../core/messages';
import { formatKunnr } from '../../core/rules/format';
import { Alert } from '../ui/Alert';
import { historyText as text } from './messages';

/** Warns a buyer whose cart on screen is not that of the document's branch. */
export function OtherBranch({ kunnr }: { kunnr: string }): ReactNode {
  const onScreen = useStore($kunnr) ?? kunnr;
  if (onScreen === kunnr || !mayDo('comprar:Generar')) return null;
  return <Alert>{fill(text.otherBranch, { kunnr: formatKunnr(onScreen) })}</Alert>;
}
