/** Apps outside the checkout, which install a packed package and use it as docs/package.md says. */
import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { serveLocally } from './hostPage';
import { temporaryFolder } from './templates';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));

/** Packages at the versions that this checkout uses. */
export const pinned = (...names: string[]) =>
  names.map((name) => `${name}@${devDependencies[name]}`);

/** The first snippet in a language under one of the guide's headings. */
export function snippet(heading: string, language: string) {
  const section = readFileSync('docs/package.md', 'utf8').split(`\n## ${heading}\n`)[1];
  return section.split(`\`\`\`${language}\n`)[1].split('```')[0];
}

export class PackedApp {
  readonly folder = temporaryFolder();

  copy(fixture: string) {
    cpSync(`tests/browser/${fixture}`, this.folder, { recursive: true });
  }

  write(file: string, text: string) {
    writeFileSync(join(this.folder, file), text);
  }

  async run(command: string, args: string[], env = {}, cwd = this.folder) {
    const options = { cwd, env: { ...process.env, DATABASE_URL: '', ...env }, maxBuffer: 2 ** 24 };
    const { stdout } = await promisify(execFile)(command, args, options).catch((error) => {
      throw new Error(`${error.message}${error.stdout}`);
    });
    return stdout;
  }

  /** Runs a command of the app's own packages. */
  npx(args: string[], env = {}) {
    return this.run('npx', ['--no', '--', ...args], env);
  }

  /** Packs a folder of the checkout into the app's, and resolves to the tarball's path there. */
  async pack(source: string) {
    const packing = ['pack', source, '--ignore-scripts', '--silent'];
    const printed = await this.run('npm', [...packing, '--pack-destination', this.folder], {}, '.');
    return `./${printed.trim().split('\n').at(-1)}`;
  }

  install(...packages: string[]) {
    return this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages]);
  }

  /** The name of every installed package, once for each copy. */
  installed() {
    const { packages } = JSON.parse(readFileSync(join(this.folder, 'package-lock.json'), 'utf8'));
    return Object.keys(packages).flatMap((path) => path.split('node_modules/').slice(1).slice(-1));
  }

  /** Serves what Vite built, and resolves to its address. */
  async serveBuild() {
    const port = await serveLocally(({ url }, reply) => {
      reply.setHeader('Content-Type', url === '/' ? 'text/html; charset=utf-8' : 'text/javascript');
      reply.end(readFileSync(join(this.folder, 'dist', url === '/' ? 'index.html' : url!)));
    });
    return `http://localhost:${port}/`;
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
