import type { ReactNode } from 'react';
import { defineMessages } from '../../core/messages';
import { ADJUSTMENT_MARK } from '../../core/rules/ledgerNames';
import { small } from './base.css';

const text = defineMessages('document', {
  adjustment: 'Diferencia con el resumen de cuenta de la droguería',
});

/** Explains a ledger entry that is an adjustment, which would otherwise look like a second document. */
export function DocumentRemark({ documentNumber }: { documentNumber: string }): ReactNode {
  return documentNumber.endsWith(ADJUSTMENT_MARK) && <div className={small}>{text.adjustment}</div>;
}
