import type { Command } from 'commander';
import type { InputOf } from '../../src/core/contract/endpoint';
import {
  removeLogo,
  setCompany,
  setLogo,
  setTerms,
} from '../../src/core/contract/operator/content';
import { getBrand, type Brand } from '../../src/core/contract/portal';
import { SetupError } from '../platform/SetupError';
import { print, readGivenFile } from './common';
import { asOperator, operatorCommand, type OperatorFlags } from './operator';

export function addCompanyCommands(program: Command): void {
  const company = program.command('company').description("the distributor's name, logo and terms");
  operatorCommand(company, 'show', "show the distributor's details").action(show);
  operatorCommand(company, 'set', 'change the details that you name; "" clears one')
    .option('--name <name>', 'shown in the portal, in mail and on documents')
    .option('--phone <number>', 'the general switchboard')
    .option('--email <address>', 'where pharmacies write')
    .option('--whatsapp <number>', 'with its country code; turns the WhatsApp button on')
    .option('--cuit <number>', 'shown in the footer')
    .option('--tax-data-url <address>', "where the footer's tax badge leads")
    .action(set);
  operatorCommand(company, 'logo [file]', 'set the logo, from an image of up to 100 kB')
    .option('--remove', 'show the name instead')
    .action(logo);
  operatorCommand(company, 'terms <file>', 'replace the legal terms, from a text file')
    .option('--date <day>', 'the day of their last update (default: today)')
    .action(terms);
}

async function show(flags: OperatorFlags): Promise<void> {
  printBrand(flags, await asOperator(flags, (call) => call(getBrand, {})));
}

async function set(flags: OperatorFlags & InputOf<typeof setCompany>): Promise<void> {
  const { name, phone, email, whatsapp, cuit, taxDataUrl } = flags;
  const changes = { name, phone, email, whatsapp, cuit, taxDataUrl };
  printBrand(flags, await asOperator(flags, (call) => call(setCompany, changes)));
}

async function logo(
  path: string | undefined,
  flags: OperatorFlags & { remove?: boolean },
): Promise<void> {
  if (!path === !flags.remove) throw new SetupError('Give either a file or --remove.');
  const file = path ? await readGivenFile(path) : undefined;
  const result = await asOperator(flags, (call) => call(file ? setLogo : removeLogo, {}, file));
  print(flags, result, [file ? 'The logo is set.' : 'The logo is removed.']);
}

async function terms(path: string, flags: OperatorFlags & { date?: string }): Promise<void> {
  const file = await readGivenFile(path);
  const result = await asOperator(flags, (call) => call(setTerms, { date: flags.date }, file));
  print(flags, result, [`The terms are set, as updated on ${result.updatedOn}.`]);
}

function printBrand(flags: OperatorFlags, brand: Brand): void {
  const { logoUrl, ...details } = brand;
  const shown = Object.entries({ ...details, logo: logoUrl && 'set' });
  const lines = shown.map(([field, value]) => `${field.padEnd(12)}${value ?? '-'}`);
  print(flags, brand, lines);
}
