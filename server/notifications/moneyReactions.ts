import { SEE_PAYMENTS } from '../../src/core/contract/payments';
import { SEE_RETURNS } from '../../src/core/contract/returns';
import { METHOD_NAMES, nameDocument } from '../../src/core/rules/ledgerNames';
import { STATUS_NAMES } from '../../src/core/rules/returns';
import { paymentRulesChanged } from '../accounts/events';
import { documentIssued } from '../invoices/events';
import { debtAdjusted, overdueEnded, overdueStarted } from '../ledger/events';
import { nameOverdue } from '../ledger/overdue';
import { debinFailed, debinRequested, paymentReceived, paymentReversed } from '../payments/events';
import { formatCentavos } from '../platform/formatCentavos';
import type { Reaction } from '../platform/reactions';
import { returnDecided, returnDeleted, returnRequested } from '../returns/events';
import { notifies, pushesStatus, pushesStatusWithBranches, refreshes } from './react';

const ABOUT_PAYMENTS = { needs: [...SEE_PAYMENTS, 'gestion:Deuda'], link: '/payments' } as const;
const MOVES_DEBT = [returnDecided, paymentReceived, paymentReversed, documentIssued, debtAdjusted];

/** What pharmacies are told of their returns and payments. */
export const moneyReactions: Reaction[] = [
  notifies(returnDecided, ({ returnId, status, credit, creditNoteNumber, note }, kunnr) => ({
    needs: SEE_RETURNS,
    subject: `Tu solicitud N.º ${returnId} fue ${STATUS_NAMES[status].toLowerCase()}`,
    body: [
      creditNoteNumber
        ? `La nota de crédito ${creditNoteNumber}, por ${formatCentavos(credit)}, ya está en tu cuenta.`
        : credit > 0
          ? `Te avisamos cuando esté la nota de crédito, por ${formatCentavos(credit)}.`
          : 'No genera una nota de crédito.',
      note,
    ]
      .join(' ')
      .trim(),
    link: `/historic-detail?orderNumber=${returnId}&kunnr=${kunnr}`,
  })),
  notifies(documentIssued, ({ type, number, total }) => ({
    needs: ['historial:Consultar:facturas', 'gestion:Deuda'],
    subject: `${nameDocument({ kind: type, documentNumber: number })}, por ${formatCentavos(total)}`,
    body: 'Ya está en tu cuenta.',
    link:
      type === 'invoice'
        ? `/records?view=facturas&number=${encodeURIComponent(number)}`
        : '/management?view=debt',
  })),
  notifies(paymentReceived, ({ amount, method, reference, receiptNumber }) => ({
    ...ABOUT_PAYMENTS,
    subject: `Recibimos tu pago de ${formatCentavos(amount)}`,
    body: `${METHOD_NAMES[method]} ${reference}. Emitimos el recibo ${receiptNumber} y ya lo descontamos de tu deuda.`,
  })),
  notifies(paymentReversed, ({ amount, receiptNumber, debitNoteNumber, reason }) => ({
    ...ABOUT_PAYMENTS,
    subject: `Anulamos el recibo ${receiptNumber}`,
    body: `La nota de débito ${debitNoteNumber} suma ${formatCentavos(amount)} a tu deuda. ${reason}`,
  })),
  notifies(debinFailed, ({ debinId, amount, status, reason }) => ({
    ...ABOUT_PAYMENTS,
    link: `/payments/approve-debit?id=${debinId}`,
    subject: `Tu DEBIN N.º ${debinId} ${status === 'expired' ? 'venció' : 'fue rechazado'}`,
    body: `No se debitaron los ${formatCentavos(amount)}, y tu deuda no cambió. ${reason ?? ''}`.trim(),
  })),
  notifies(overdueStarted, ({ days, amount }) => ({
    ...ABOUT_PAYMENTS,
    subject: 'No podés hacer pedidos por deuda vencida',
    body: `Tenés ${formatCentavos(amount)} de ${nameOverdue(days)}. Este bloqueo se levanta en cuanto la pagues.`,
  })),
  ...[...MOVES_DEBT, overdueStarted, overdueEnded].map(pushesStatus),
  pushesStatusWithBranches(paymentRulesChanged),
  ...[...MOVES_DEBT, debinRequested, debinFailed].map((kind) => refreshes(kind, 'payments')),
  ...[returnRequested, returnDeleted, returnDecided, documentIssued].map((kind) =>
    refreshes(kind, 'returns'),
  ),
];
