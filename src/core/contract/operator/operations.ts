import { download } from '../download';
import { endpoint } from '../endpoint';
import {
  integer,
  list,
  MAX_PAGE_SIZE,
  nothing,
  nullable,
  number,
  object,
  optional,
  string,
  text,
} from '../fields';

/** In Prometheus's text format, for the instance that answers. */
export const getMetrics = endpoint({
  method: 'GET',
  path: 'operator/v1/metrics',
  needs: 'operator',
  rights: ['metrics.read'],
  writes: false,
  request: nothing,
  response: download,
});

export const getBackup = endpoint({
  method: 'GET',
  path: 'operator/v1/backup',
  needs: 'operator',
  rights: ['backup.read'],
  writes: false,
  request: nothing,
  response: download,
});

/** Newest first. `details` is a JSON text, whose fields depend on the type. */
export const getAuditTrail = endpoint({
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
  response: list(
    object({
      id: number,
      at: string,
      type: string,
      kunnr: nullable(string),
      actor: object({ kind: string, name: string }),
      details: string,
    }),
  ),
});
