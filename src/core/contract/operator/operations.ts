import { download } from '../download';
import { endpoint } from '../endpoint';
import {
  array,
  boolean,
  integer,
  list,
  MAX_PAGE_SIZE,
  nothing,
  nullable,
  number,
  object,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from '../fields';
import { actor, countedPage, READS } from './shared';

export const getMetrics = endpoint({
  id: 'getMetrics',
  note: "In Prometheus's text format, for the instance that answers.",
  method: 'GET',
  path: 'operator/v1/metrics',
  needs: 'operator',
  rights: ['metrics.read'],
  writes: false,
  request: nothing,
  response: download,
});

export const getBackup = endpoint({
  id: 'getBackup',
  method: 'GET',
  path: 'operator/v1/backup',
  needs: 'operator',
  rights: ['backup.read'],
  writes: false,
  request: nothing,
  response: download,
});

const auditRow = object({
  id: number,
  at: string,
  type: string,
  kunnr: nullable(string),
  actor,
  reason: nullable(string),
  /** Each value before and after. Money is in pesos. */
  changes: array(object({ field: string, before: nullable(string), after: nullable(string) })),
  details: string,
});
export type AuditRow = Infer<typeof auditRow>;

export const getAuditTrail = endpoint({
  id: 'getAuditTrail',
  note: 'Newest first. `details` is a JSON text, whose fields depend on the type.',
  method: 'GET',
  path: 'operator/v1/audit',
  needs: 'operator',
  rights: ['audit.read'],
  writes: false,
  request: object({
    customer: optional(text(10)),
    /** A type, or its start: `order`, `user.removed`. */
    type: optional(text(60)),
    before: optional(integer(1, Number.MAX_SAFE_INTEGER)),
    limit: optional(integer(1, MAX_PAGE_SIZE)),
  }),
  response: list(auditRow),
});

export const searchAuditTrail = endpoint({
  id: 'searchAuditTrail',
  note: 'The same trail, by pages.',
  ...READS,
  method: 'POST',
  path: 'operator/v1/audit/search',
  rights: ['audit.read'],
  request: object({
    kunnr: optional(text(10)),
    type: optional(text(60)),
    /** Only what staff and keys did or, with `actor`, the one of that name. */
    byOperators: optional(boolean),
    actor: optional(text(300)),
    pageSetting: optional(pageSetting),
  }),
  response: countedPage(auditRow),
});
