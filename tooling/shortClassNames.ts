import { normalize } from 'node:path';
import { sourceFiles } from './sourceFiles';

const NAMES_PER_FILE = 72;
const FIRST_NAME = parseInt('a00', 36);

/**
 * Numbers vanilla-extract's classes and variables by file, as `B2k`. Its own hashes are random, and
 * so cost every page bytes that gzip cannot save. Shadow roots keep the names apart from a host's.
 */
export function shortClassNames(): (identifier: { hash: string; filePath: string }) => string {
  const files = sourceFiles('src/widgets')
    .map(({ path }) => path)
    .filter((path) => path.endsWith('.css.ts'));
  const hashesOf = new Map(files.map((path) => [path, [] as string[]]));
  return ({ hash, filePath }) => {
    const path = normalize(filePath);
    const hashes = hashesOf.get(path);
    if (!hashes) throw new Error(`${path} is not a style file of src/widgets.`);
    // A file is run again for each one that imports it, always in the same order.
    if (!hashes.includes(hash)) hashes.push(hash);
    if (hashes.length > NAMES_PER_FILE) throw new Error(`${path} has too many styles. Split it.`);
    const number = FIRST_NAME + files.indexOf(path) * NAMES_PER_FILE + hashes.indexOf(hash);
    // Selectors are searched for these names. With a capital and one length, nothing passes for one.
    return number.toString(36).replace(/^./, (first) => first.toUpperCase());
  };
}
