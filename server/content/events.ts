import { defineEvent } from '../platform/events';

/** The operator added, changed or removed something that the portal shows. */
export const contentChanged = defineEvent<{ kind: string; id: string; removed?: boolean }>(
  'content.changed',
);
