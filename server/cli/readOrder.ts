import type { Command } from 'commander';
import { AmbiguousFile, OrderFileError } from '../orders/files/reading/OrderFileError';
import { LINE_FAULTS, type Reading } from '../orders/files/reading/Reading';
import { readOrderFile } from '../orders/files/reading/readOrderFile';
import { invalid } from '../platform/Refusal';
import { print, readGivenFile, withOutputFlags, type OutputFlags } from './common';

export function addReadOrderCommand(program: Command): void {
  withOutputFlags(program.command('read-order <file>'))
    .description("show how a pharmacy's order file is read; needs no database")
    .option('--layout <name>', 'a pharmacy program, such as SIAF, or the columns, such as A:C')
    .action(readOrder);
}

async function readOrder(path: string, flags: OutputFlags & { layout?: string }): Promise<void> {
  const reading = await readOrderFile(await readGivenFile(path), flags).catch(explain);
  const lines = reading.lines.flatMap(({ line, code, quantity, fault }) =>
    fault ? [] : [{ line, code, quantity }],
  );
  const rejected = reading.lines.flatMap(({ line, fault }) =>
    fault ? [{ line, reason: LINE_FAULTS[fault][0] }] : [],
  );
  print(flags, { format: reading.format, lines, rejected }, [
    ...describe(reading),
    `Read as ${reading.format}: ${lines.length} lines, ${rejected.length} rejected.`,
  ]);
}

function describe({ lines }: Reading): string[] {
  return lines.map(({ line, code, quantity, fault, text }) =>
    fault
      ? `Line ${line}, rejected: ${LINE_FAULTS[fault][0]} (${text})`
      : `Line ${line}: ${code} x ${quantity}`,
  );
}

function explain(error: unknown): never {
  if (!(error instanceof OrderFileError)) throw error;
  throw invalid(
    error.message,
    error instanceof AmbiguousFile ? 'ambiguous_file' : 'unreadable_file',
  );
}
