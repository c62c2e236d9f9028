import type { Command } from 'commander';
import { basename } from 'node:path';
import {
  addArticle,
  addBanner,
  addCatalogue,
  listContent,
  removeContent,
  setLink,
  type Added,
  type ContentKind,
} from '../../src/core/contract/operator/content';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorCall, type OperatorFlags } from './operator';

type Flags = OperatorFlags & { title: string } & Partial<
    Record<'link' | 'until' | 'summary' | 'date' | 'description', string>
  >;

export function addContentCommands(program: Command): void {
  const banner = group(program, 'banners', "the home page's banners");
  operatorCommand(banner, 'add <image>', 'add a banner, from an image of up to 500 kB')
    .requiredOption('--title <text>', 'what the image says, for those who cannot see it')
    .option('--link <address>', 'an https address, or a path of the portal like /search?Offers')
    .option('--until <day>', 'the last day on which it shows')
    .action(
      publishing((call, { title, link, until }, file) =>
        call(addBanner, { title, link, until }, file),
      ),
    );

  const article = group(program, 'articles', "Esencia's articles");
  operatorCommand(article, 'add <file>', 'publish an article, from HTML or plain text')
    .requiredOption('--title <text>', 'its title')
    .option('--summary <text>', 'shown in the list (default: the first paragraph)')
    .option('--date <day>', 'its date (default: today)')
    .action(
      publishing((call, { title, summary, date }, file) =>
        call(addArticle, { title, summary, date }, file),
      ),
    );

  const catalogue = group(program, 'catalogues', 'files for pharmacies to download');
  operatorCommand(catalogue, 'add <file>', 'publish a file of up to 25 MB')
    .requiredOption('--title <text>', 'its title')
    .action(
      publishing((call, { title }, file, fileName) =>
        call(addCatalogue, { title, fileName }, file),
      ),
    );

  const link = group(program, 'links', 'external links, and marketplace, gpsfarma and bonusfarma');
  operatorCommand(link, 'set <key> <address>', 'add or replace a link')
    .requiredOption('--title <text>', 'its title')
    .option('--description <text>', 'a line about it')
    .action(async (key: string, url: string, flags: Flags) => {
      const input = { key, url, title: flags.title, description: flags.description };
      printAdded(flags, await asOperator(flags, (call) => call(setLink, input)));
    });
}

/** A kind's command, with the `list` and `remove` that every kind has. */
function group(program: Command, kind: ContentKind, description: string): Command {
  const command = program.command(kind.slice(0, -1)).description(description);
  operatorCommand(command, 'list', `list the ${kind}`).action(async (flags: OperatorFlags) => {
    const result = await asOperator(flags, (call) => call(listContent, { kind }));
    const lines = result.rowList.map(({ id, title, detail }) => `${id}  ${title}  ${detail}`);
    print(flags, result, lines.length > 0 ? lines : [`No ${kind}.`]);
  });
  operatorCommand(command, 'remove <id>', 'remove one, by the id that "list" shows').action(
    async (id: string, flags: OperatorFlags) => {
      const result = await asOperator(flags, (call) => call(removeContent, { kind, id }));
      print(flags, result, [`Removed ${id}.`]);
    },
  );
  return command;
}

function publishing(
  send: (call: OperatorCall, flags: Flags, file: Buffer, fileName: string) => Promise<Added>,
): (path: string, flags: Flags) => Promise<void> {
  return async (path, flags) => {
    const file = await readGivenFile(path);
    printAdded(flags, await asOperator(flags, (call) => send(call, flags, file, basename(path))));
  };
}

function printAdded(flags: OperatorFlags, added: Added): void {
  print(flags, added, [...added.warnings, `Published as ${added.id}.`]);
}
