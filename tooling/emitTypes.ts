import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import ts from 'typescript';

const RELATIVE_IMPORT = /((?:from |import ?\(?)['"])(\.[^'"]+)/g;

/**
 * Writes the declarations of the package's entries and of what those name, and no others. Doing so
 * for every source, as tsup's `dts` does, takes longer than all the rest of the build.
 */
export function emitTypes(entries: string[], outDir: string): void {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const emitting = { noEmit: false, noCheck: true, declaration: true, types: [] };
  const program = ts.createProgram(entries, { ...options, ...emitting });
  const sourceAt = (base: string): ts.SourceFile | undefined =>
    program.getSourceFile(`${base}.ts`) ?? program.getSourceFile(`${base}.tsx`);

  const wanted = new Set(entries.map((entry) => resolve(entry).replace(/\.tsx?$/, '')));
  for (const base of wanted) {
    const text = declarationsOf(program, sourceAt(base), base).replace(
      RELATIVE_IMPORT,
      (_, start: string, path: string) => {
        wanted.add(resolve(dirname(base), path));
        // Node's own resolution needs the extension.
        return `${start}${path}.js`;
      },
    );
    const target = join(outDir, `${relative('src', base)}.d.ts`);
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, text);
  }
}

function declarationsOf(
  program: ts.Program,
  file: ts.SourceFile | undefined,
  name: string,
): string {
  if (!file) throw new Error(`${name} is not a TypeScript source.`);
  let text = '';
  const [problem] = program.emit(file, (_, out) => (text = out), undefined, true).diagnostics;
  if (problem)
    throw new Error(`${name}: ${ts.flattenDiagnosticMessageText(problem.messageText, ' ')}`);
  return text;
}
