import type { Command } from 'commander';
import { getAuditTrail } from '../../src/core/contract/operator/operations';
import { print } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

interface AuditFlags extends OperatorFlags {
  kunnr?: string;
  type?: string;
  before?: number;
  limit?: number;
}

export function addAuditCommand(program: Command): void {
  operatorCommand(program, 'audit', 'list what happened, newest first')
    .option('--kunnr <number>', "only one customer's events")
    .option('--type <start>', 'only types that start so, such as "order" or "user"')
    .option('--before <id>', 'go on from an earlier list', Number)
    .option('--limit <count>', 'how many to list (default: 50)', Number)
    .action(async (flags: AuditFlags) => {
      const { kunnr: customer, type, before, limit } = flags;
      const trail = await asOperator(flags, (call) =>
        call(getAuditTrail, { customer, type, before, limit }),
      );
      print(flags, trail, [
        ...trail.rowList.map((row) =>
          [
            row.id,
            row.at,
            row.type,
            row.kunnr ?? '-',
            `${row.actor.kind}:${row.actor.name}`,
            row.details,
            ...row.changes.map(
              ({ field, before, after }) => `${field}: ${before ?? '-'} → ${after ?? '-'}`,
            ),
            ...(row.reason ? [JSON.stringify(row.reason)] : []),
          ].join('  '),
        ),
        `${trail.rowList.length} of ${trail.totalRows} events.`,
      ]);
    });
}
