/** A call's name and comment exist only in its source. This saves them for the OpenAPI document. */
import { writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { CallNote } from '../server/platform/openApi/operationOf';
import type { Endpoint } from '../src/core/contract/endpoint';
import { sourceFiles } from './sourceFiles';

function commentOn(name: string, source: string): string | undefined {
  const comment = new RegExp(`/\\*\\*((?:(?!\\*/)[^])*)\\*/\\nexport const ${name}\\b`).exec(
    source,
  );
  return comment?.[1]?.replace(/\s*\n\s*\*?\s*/g, ' ').trim();
}

const notes: Record<string, CallNote> = {};
const isOperators = (path: string): boolean => path.includes('operator');
const contracts = sourceFiles('src/core/contract', 'server')
  .filter(({ path, text }) => /contract/i.test(path) || /= endpoint\(/.test(text))
  .sort((one, other) => Number(isOperators(one.path)) - Number(isOperators(other.path)));
for (const { path: file, text } of contracts) {
  const exported = (await import(pathToFileURL(file).href)) as Record<string, Partial<Endpoint>>;
  for (const [name, { method, path }] of Object.entries(exported)) {
    if (!method || !path) continue;
    const isTaken = Object.values(notes).some((note) => note.name === name);
    // The operator's calls may reuse a name, and an operation's id must be unique.
    const unique = isTaken ? `${name}For${isOperators(file) ? 'Operator' : 'User'}` : name;
    notes[`${method} ${path}`] ??= { name: unique, comment: commentOn(name, text) };
  }
}
writeFileSync('dist/callNotes.json', JSON.stringify(notes));
