/** Everything that other programs may rely on, as lists of names that a later release may only add to. */
import type { Command } from 'commander';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { createProgram } from '../../server/cli/program';
import { importers, routes } from '../../server/domains';
import { WIDGETS } from '../../src/host/widgets';

type Lists = Record<string, string[]>;

/** Marks the one kind of list that may only shrink. */
export const REQUIRES = ' requires';

export async function publicInterface(): Promise<Lists> {
  const [react, core] = await Promise.all(
    ['react', 'core'].map((name) => import(resolve(`dist/npm/${name}.js`))),
  );
  const widgetSources = sourcesIn('src/widgets');
  return {
    ...Object.fromEntries(
      Object.entries(WIDGETS).map(([name, { attributes }]) => [
        `<botica-${name}>`,
        [...attributes],
      ]),
    ),
    events: namesIn(
      /interface EventDetails.*?\n}/s.exec(readFileSync('src/core/events.ts', 'utf8'))![0],
      /^ {2}(\w+):/gm,
    ),
    settings: namesIn(
      readFileSync('src/core/settings.ts', 'utf8').split('\n}')[0]!,
      /^ {2}(\w+)\??:/gm,
    ),
    'custom properties': namesIn(widgetSources, /(?:--botica-|colour\(')([a-z-]+)/g),
    parts: namesIn(widgetSources, /part="([a-z -]+)"/g),
    'page API': functionsOf(react.botica),
    'botica/react': Object.keys(react),
    'botica/core': Object.keys(core),
    'botica/contract': namesIn(readFileSync('package.json', 'utf8'), /"\.\/contract\/(\w+)":/g),
    ...commandsOf(createProgram(() => import('../../demo/server/addDemo'))),
    ...Object.fromEntries(
      importers.map(({ kind, columns }) => [`import ${kind}`, Object.keys(columns)]),
    ),
    ...Object.assign({}, ...routes.map(({ endpoint }) => describeCall(endpoint))),
  };
}

function describeCall({ method, path, request, response }): Lists {
  const required = Object.keys(request.shape).filter(
    (name) => request.shape[name].def.type !== 'optional',
  );
  return {
    [`${method} ${path} takes`]: fieldsOf(request),
    [`${method} ${path}${REQUIRES}`]: required,
    [`${method} ${path} gives`]: fieldsOf(response),
  };
}

function fieldsOf({ def }, path = ''): string[] {
  if (def.innerType ?? def.element) return fieldsOf(def.innerType ?? def.element, path);
  if (!def.shape) return [`${path}:${def.type}`];
  return Object.entries(def.shape).flatMap(([name, field]) =>
    fieldsOf(field as never, path ? `${path}.${name}` : name),
  );
}

function commandsOf(command: Command, prefix = ''): Lists {
  const name = `${prefix}${command.name()}`;
  const own = [
    ...command.registeredArguments.map((argument) => argument.name()),
    ...command.options.map((option) => option.long!),
  ];
  return Object.assign(
    { [name]: own },
    ...command.commands.map((child) => commandsOf(child, `${name} `)),
  );
}

function functionsOf(api: object, prefix = ''): string[] {
  return Object.entries(api).flatMap(([name, value]) =>
    typeof value === 'function' ? [prefix + name] : functionsOf(value, `${name}.`),
  );
}

function sourcesIn(folder: string) {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  return files.map((file) => readFileSync(join(folder, file), 'utf8')).join('\n');
}

function namesIn(text: string, pattern: RegExp) {
  return [...new Set([...text.matchAll(pattern)].flatMap((match) => match[1]!.split(' ')))].sort();
}
