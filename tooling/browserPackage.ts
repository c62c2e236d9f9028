import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import manifest from '../package.json';

const MODULES = 'dist/npm';
const README = `# botica-browser

Botica's widgets, client and types, without the gateway. Start with [the packages](docs/package.md),
then [embedding](docs/embedding.md) and [theming](docs/theming.md).
`;

/**
 * Lays out `botica-browser` for `npm pack`: the modules and exports of `botica`, without the gateway,
 * and with only the dependencies that those modules import.
 */
export function writeBrowserPackage(outDir: string): void {
  const { version, license, type, exports, peerDependencies, peerDependenciesMeta } = manifest;
  const imported = packagesImportedIn(MODULES);
  const dependencies = Object.entries(manifest.dependencies).filter(([name]) => imported.has(name));
  const browserManifest = {
    name: 'botica-browser',
    version,
    description: "Botica's widgets, client and types, without the gateway",
    license,
    type,
    exports,
    dependencies: Object.fromEntries(dependencies),
    peerDependencies,
    peerDependenciesMeta,
  };
  rmSync(outDir, { recursive: true, force: true });
  cpSync(MODULES, join(outDir, MODULES), { recursive: true });
  cpSync('docs', join(outDir, 'docs'), { recursive: true });
  writeFileSync(join(outDir, 'README.md'), README);
  writeFileSync(join(outDir, 'package.json'), `${JSON.stringify(browserManifest, null, 2)}\n`);
}

function packagesImportedIn(folder: string): Set<string> {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.[jt]s$/.test(file))
    .flatMap((file) => ts.preProcessFile(readFileSync(join(folder, file), 'utf8')).importedFiles);
  return new Set(
    paths.map(({ fileName }) => fileName.split('/', fileName.startsWith('@') ? 2 : 1).join('/')),
  );
}
