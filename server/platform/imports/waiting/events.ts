/** The audit trail of a list that waits for its day. */
import { defineEvent } from '../../events';

interface OfList {
  id: number;
}

export const listScheduled = defineEvent<OfList>('import.scheduled');
export const listCancelled = defineEvent<OfList>('import.cancelled');
/** Its day came, and it was applied or failed. The actor is who loaded it. */
export const listRan = defineEvent<OfList>('import.ran');
export const listReviewed = defineEvent<OfList>('import.reviewed');
