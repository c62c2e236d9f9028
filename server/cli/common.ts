import { open, readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import { MAX_PAGE_SIZE } from '../../src/core/contract/fields';
import type { StorageFlags } from '../platform/config';
import { SetupError } from '../platform/SetupError';

export interface OutputFlags {
  json?: boolean;
}

export type CommonFlags = OutputFlags & StorageFlags;

export function withOutputFlags(command: Command): Command {
  return command.option('--json', 'print the result as JSON');
}

export function withCommonFlags(command: Command): Command {
  return withOutputFlags(command)
    .option('--data <dir>', 'the data folder (default: ./botica-data)')
    .option('--demo', 'use the made-up demo data (default folder: ./botica-demo-data)');
}

/** The result goes to standard output. Everything else that a command says goes to standard error. */
export function print({ json }: OutputFlags, result: unknown, lines: readonly string[]): void {
  console.log(json ? JSON.stringify(result) : lines.join('\n'));
}

/** A line of output, without the columns that are empty. */
export function joinColumns(columns: readonly unknown[]): string {
  return columns.filter(Boolean).join('  ');
}

export async function checkReadable(path: string): Promise<void> {
  const file = await open(path).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new SetupError(`Cannot read ${path}: ${code === 'ENOENT' ? 'no such file' : message}.`);
  });
  const stats = await file.stat().finally(() => file.close());
  if (stats.isDirectory()) throw new SetupError(`Cannot read ${path}: it is a folder.`);
}

export async function readGivenFile(path: string): Promise<Buffer> {
  await checkReadable(path);
  return readFile(path);
}

export const ENCODING_OPTION = [
  '--encoding <name>',
  "a text file's encoding, such as cp850 (default: told from its bytes)",
] as const;

/** The request for as much of a list as one call gives. */
export const FIRST_PAGE = { pageSetting: { PageIndex: 1, PageSize: MAX_PAGE_SIZE } };
