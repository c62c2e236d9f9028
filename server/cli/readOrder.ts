import type { Command } from 'commander';
import { nothingRead } from '../orderFiles/reading/chooseReading';
import { AmbiguousFile, OrderFileError } from '../orderFiles/reading/OrderFileError';
import { countRead, isNamed, LINE_FAULTS, type Reading } from '../orderFiles/reading/Reading';
import { readOrderFile, type ReadOptions } from '../orderFiles/reading/readOrderFile';
import { invalid } from '../platform/Refusal';
import { ENCODING_OPTION, print, readGivenFile, withOutputFlags, type OutputFlags } from './common';

export function addReadOrderCommand(program: Command): void {
  withOutputFlags(program.command('read-order <file>'))
    .description("show how a pharmacy's order file is read; needs no database")
    .option('--layout <name>', 'a pharmacy program, such as SIAF, or the columns, such as A:C')
    .option(...ENCODING_OPTION)
    .action(readOrder);
}

async function readOrder(path: string, flags: OutputFlags & ReadOptions): Promise<void> {
  const reading = await readOrderFile(await readGivenFile(path), flags).catch(explain);
  // A buyer can supply every quantity in the review, but a script has nobody to ask.
  const named = reading.lines
    .filter(isNamed)
    .map(({ line, named: read }) => ({ line, name: read?.name, quantity: read?.quantity ?? null }));
  if (countRead(reading.lines) === 0 && !named.some(({ quantity }) => quantity))
    explain(nothingRead(reading));
  const lines = reading.lines.flatMap(({ line, row = line, code, quantity, fault, branch }) =>
    fault ? [] : [{ line: row, code, quantity, branch }],
  );
  const rejected = reading.lines.flatMap(({ line, row = line, fault }) =>
    fault ? [{ line: row, reason: LINE_FAULTS[fault][0] }] : [],
  );
  const skipped = reading.skipped.map(({ line, row = line, text }) => ({ line: row, text }));
  const { format, hidden } = reading;
  print(
    flags,
    {
      format,
      lines,
      rejected,
      ...(named.length > 0 && { named }),
      ...(skipped.length > 0 && { skipped }),
      hidden,
    },
    [
      ...describe(reading),
      ...describeHidden(reading),
      ...skipped.map(({ line, text }) => `Line ${line}, skipped as it asks for nothing: ${text}`),
      `Read as ${format}: ${lines.length} lines, ${rejected.length} rejected.`,
    ],
  );
}

function describe({ lines }: Reading): string[] {
  return lines.map((one) => {
    const { line, row = line, code, quantity, fault, text, named, branch } = one;
    const place = `Line ${row}${branch ? `, for ${branch}` : ''}`;
    if (named && isNamed(one))
      return `${place}, no code: an upload would search for "${named.name}", quantity ${named.quantity ?? 'to be asked'}`;
    return fault
      ? `${place}, rejected: ${LINE_FAULTS[fault][0]} (${text})`
      : `${place}: ${code} x ${quantity}`;
  });
}

function describeHidden({ hidden }: Reading): string[] {
  return [
    ...(hidden?.rows ?? []).map((row) => `Line ${row}, left out as it is hidden.`),
    ...(hidden?.sheets ?? []).map((name) => `Sheet "${name}", left out as it is hidden.`),
  ];
}

function explain(error: unknown): never {
  if (!(error instanceof OrderFileError)) throw error;
  throw invalid(
    error.message,
    error instanceof AmbiguousFile ? 'ambiguous_file' : 'unreadable_file',
  );
}
