import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import { IS_NOT_BARRED } from '../../accounts/sessions';
import { pharmacies, sessions, users } from '../../accounts/tables';
import type { Db } from '../../platform/database/Database';
import type { Push } from '../pushes';
import type { Connection } from './Connection';
import { encode, INVOCATION } from './protocol';

/** This instance's connections. A push costs a look-up by pharmacy, and no query. */
export class Hub {
  readonly connections = new Set<Connection>();
  private readonly byKunnr = new Map<string, Set<Connection>>();

  /** Returns the function that removes it. */
  add(connection: Connection): () => void {
    const { kunnrs } = connection.listener;
    this.connections.add(connection);
    for (const kunnr of kunnrs) {
      this.byKunnr.set(kunnr, (this.byKunnr.get(kunnr) ?? new Set<Connection>()).add(connection));
    }
    return () => {
      this.connections.delete(connection);
      for (const kunnr of kunnrs) this.byKunnr.get(kunnr)?.delete(connection);
    };
  }

  deliver({ kunnr, needs, userId, except, target, message }: Push): void {
    const frame = encode({ type: INVOCATION, target, arguments: [message] });
    for (const connection of (kunnr === null ? this.connections : this.byKunnr.get(kunnr)) ?? []) {
      const { sessionId, permissions, user } = connection.listener.caller;
      const maySee = !needs || needs.some((needed) => permissions.includes(needed));
      if (maySee && user.id === (userId ?? user.id) && sessionId !== except) connection.send(frame);
    }
  }

  /** Closes, with one query, every connection whose session ended or whose user changed role. */
  async dropRevoked(db: Db, now: Date): Promise<void> {
    const open = [...this.connections];
    if (open.length === 0) return;
    const ids = open.map(({ listener }) => listener.caller.sessionId);
    const living = await db
      .select({ id: sessions.id, role: users.role })
      .from(sessions)
      .innerJoin(users, eq(users.id, sessions.userId))
      .innerJoin(pharmacies, eq(pharmacies.kunnr, users.kunnr))
      .where(
        and(
          sql`${sessions.id} = any(${sql.param(ids)}::uuid[])`,
          gt(sessions.expiresAt, now),
          isNull(users.removedAt),
          IS_NOT_BARRED,
        ),
      );
    const roles = new Map(living.map(({ id, role }) => [id, role]));
    for (const connection of open) {
      const { sessionId, user } = connection.listener.caller;
      if (roles.get(sessionId) !== user.role) connection.close('The session has changed.');
    }
  }
}
