/** Where mail goes when there is no SMTP server: one text file each, in the data folder. */
import { randomUUID } from 'node:crypto';
import { mkdir, readdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

export interface StoredMail {
  to: string;
  subject: string;
  date: string;
  text: string;
}

function outboxFolder(dataDir: string): string {
  return join(dataDir, 'outbox');
}

export async function writeToOutbox(
  dataDir: string,
  { to, subject, text }: Omit<StoredMail, 'date'>,
  now: Date,
): Promise<void> {
  const date = now.toISOString();
  const path = join(outboxFolder(dataDir), `${date.replace(/\D/g, '')}-${randomUUID()}`);
  const head = `To: ${to}\nSubject: ${subject.replace(/\s+/g, ' ')}\nDate: ${date}`;
  // A mail's link opens an account, so only the gateway's own user may read it.
  await mkdir(outboxFolder(dataDir), { recursive: true, mode: 0o700 });
  await writeFile(path, `${head}\n\n${text}`, { mode: 0o600 });
  await rename(path, `${path}.txt`);
}

/** The latest mails, newest first. */
export async function readOutbox(dataDir: string, count: number): Promise<StoredMail[]> {
  const folder = outboxFolder(dataDir);
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.endsWith('.txt'));
  const latest = names.sort().reverse().slice(0, count);
  const files = await Promise.all(latest.map((name) => readFile(join(folder, name), 'utf8')));
  return files.map((file) => {
    const [, to = '', subject = '', date = '', text = ''] =
      /^To: (.*)\nSubject: (.*)\nDate: (.*)\n\n([^]*)/.exec(file) ?? [];
    return { to, subject, date, text };
  });
}
