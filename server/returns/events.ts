/** Amounts are in centavos. */
import type { ReturnKind, ReturnStatus } from '../../src/core/rules/returns';
import { defineEvent } from '../platform/events';

export const returnRequested = defineEvent<{
  returnId: number;
  type: ReturnKind;
  userId: string;
  expectedCredit: number;
}>('return.requested');

export const returnDeleted = defineEvent<{ returnId: number; userId: string }>('return.deleted');

export const returnDecided = defineEvent<{
  returnId: number;
  status: ReturnStatus;
  credit: number;
  creditNoteNumber: string | null;
  note: string | null;
  by: 'operator';
}>('return.decided');
