/** A salesperson sees and acts on their assigned customers alone. */
import { inArray, type SQL } from 'drizzle-orm';
import type { PgColumn } from 'drizzle-orm/pg-core';
import { toKunnr } from '../../../src/core/rules/codes';
import type { Operator } from '../../platform/http/operator';
import { forbidden } from '../../platform/Refusal';

/** The guard does this for a call's `kunnr`. A handler does it for the owner of what it has found. */
export function checkReach({ reach }: Operator, kunnr: unknown): void {
  if (!reach || kunnr === undefined || reach.includes(toKunnr(String(kunnr)) ?? '')) return;
  throw forbidden('Ese cliente no está entre los que tenés asignados.', 'not_assigned');
}

/** For a list: its rows of the operator's customers. */
export function withinReach({ reach }: Operator, kunnr: PgColumn): SQL | undefined {
  return reach && inArray(kunnr, [...reach]);
}
