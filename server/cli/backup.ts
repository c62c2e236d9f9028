import type { Command } from 'commander';
import { createReadStream } from 'node:fs';
import { rename, rm, writeFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { getBackup } from '../../src/core/contract/operator/operations';
import { readBackup } from '../platform/backup/format';
import { readConfig } from '../platform/config';
import { explainSetup } from '../platform/database/explainSetup';
import { SetupError } from '../platform/SetupError';
import { checkReadable, print, withCommonFlags, type CommonFlags } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

const WRITE_FAULTS: Record<string, string> = {
  ENOENT: 'its folder does not exist',
  EISDIR: "it is a folder, so add the file's name",
  EACCES: 'permission denied',
  ENOSPC: 'the disk is full',
};

export function addBackupCommands(program: Command): void {
  operatorCommand(program, 'backup <file>', 'save all data, also while the gateway runs').action(
    backup,
  );
  withCommonFlags(
    program
      .command('restore <file>')
      .description('make a new database from a backup, on either engine'),
  ).action(restore);
}

async function backup(file: string, flags: OperatorFlags): Promise<void> {
  const { bytes } = await asOperator(flags, (call) => call(getBackup, {}));
  const { totalRows, createdAt } = await readBackup(Readable.from([bytes]));
  // Written aside first, so that a failure never spoils an earlier backup of the same name.
  const draft = `${file}.${process.pid}.part`;
  await writeFile(draft, bytes, { mode: 0o600, flush: true })
    .then(() => rename(draft, file))
    .catch(async ({ code = '' }: NodeJS.ErrnoException) => {
      await rm(draft, { force: true }).catch(() => undefined);
      throw new SetupError(`Cannot write ${file}: ${WRITE_FAULTS[code] ?? code}.`);
    });
  print(flags, { file, rows: totalRows, bytes: bytes.length, createdAt }, [
    `Saved ${totalRows} rows in ${file}. It holds password hashes and keys: keep it private.`,
  ]);
}

async function restore(file: string, flags: CommonFlags): Promise<void> {
  const config = readConfig(flags);
  await checkReadable(file);
  // A bad file is found out before any database is made.
  await readBackup(createReadStream(file));
  const { openEngine } = await import('../platform/database/openDatabase');
  const { restoreBackup } = await import('../platform/backup/restoreBackup');
  const database = await openEngine(config, true);
  const { label } = database;
  console.error(`Using ${label}.`);
  try {
    await database.withLock('migrations', async (db) => {
      const { totalRows, createdAt } = await restoreBackup({ db, label }, createReadStream(file));
      print(flags, { rows: totalRows, createdAt }, [
        `Restored ${totalRows} rows, as of ${createdAt}.`,
      ]);
    });
  } catch (error) {
    throw explainSetup(error, label);
  } finally {
    await database.close();
  }
}
