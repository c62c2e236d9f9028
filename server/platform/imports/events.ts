import { defineEvent } from '../events';

/** An import stored something. It is there for the audit trail, which names who ran it. */
export const importApplied = defineEvent<{
  kind: string;
  read: number;
  imported: number;
  rejected: number;
}>('import.applied');
