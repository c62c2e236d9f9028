/** Two processes on one embedded database lose data silently, so a file says who has it open. */
import { existsSync, linkSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from '../SetupError';

export interface LockHolder {
  pid: number;
  /** Tells the holder from a later process that got the same pid, where the system says. */
  startedAt?: string;
  /** Set once a gateway listens, so that commands can reach it. */
  address?: string;
  key?: string;
}

function lockPath(dataDir: string): string {
  return join(dataDir, 'botica.lock');
}

/** The living process that has the folder open, if any. */
export function lockHolder(dataDir: string): LockHolder | undefined {
  try {
    const holder = JSON.parse(readFileSync(lockPath(dataDir), 'utf8')) as LockHolder;
    return isAlive(holder) ? holder : undefined;
  } catch {
    return undefined;
  }
}

/** Takes the folder, over a dead holder if need be. Returns the function that frees it. */
export function takeLock(dataDir: string): () => void {
  const path = lockPath(dataDir);
  const draft = writeDraft(dataDir, {});
  try {
    if (existsSync(path) && !lockHolder(dataDir)) rmSync(path, { force: true });
    // Linking fails if the name is taken, and never shows a half-written file.
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new SetupError(`${dataDir} is in use by process ${lockHolder(dataDir)?.pid}.`);
  } finally {
    rmSync(draft);
  }
  return () => rmSync(path, { force: true });
}

export function announceInLock(dataDir: string, address: string, key: string): void {
  renameSync(writeDraft(dataDir, { address, key }), lockPath(dataDir));
}

function writeDraft(dataDir: string, contact: Partial<LockHolder>): string {
  const draft = `${lockPath(dataDir)}.${process.pid}`;
  const holder = { pid: process.pid, startedAt: statusOf(process.pid)?.startedAt, ...contact };
  writeFileSync(draft, JSON.stringify(holder), { mode: 0o600 });
  return draft;
}

function isAlive({ pid, startedAt }: LockHolder): boolean {
  const status = statusOf(pid);
  if (status) return !status.isZombie && status.startedAt === startedAt;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Linux only. In a container a restarted gateway usually has the pid of the one that died. */
function statusOf(pid: number): { isZombie: boolean; startedAt?: string } | undefined {
  try {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return { isZombie: fields[0] === 'Z', startedAt: fields[19] };
  } catch {
    return undefined;
  }
}
