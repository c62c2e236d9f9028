import { SetupError } from '../SetupError';
import { causesOf, isDiskFull } from './isOutage';

const ADVICE: [cause: RegExp, advice: string][] = [
  [
    /^(42501|58P01|0A000) .*(pg_trgm|extension)/,
    "Have a superuser run CREATE EXTENSION pg_trgm in that database; it comes with PostgreSQL's contrib package.",
  ],
  [
    /^(42501 .*schema|3F000)/,
    'Have its owner run GRANT USAGE, CREATE ON SCHEMA public TO the_user, or CREATE SCHEMA AUTHORIZATION the_user.',
  ],
  [/^42501/, "Connect as the user that owns Botica's tables."],
  [/^(42P07|42710)/, 'Give Botica a database or a schema of its own.'],
];

/** Turns what stops the making of tables into one line, where it is for the operator to put right. */
export function explainSetup(error: unknown, label: string): unknown {
  const { code = '', message = '' } = causesOf(error).at(-1) ?? {};
  const advice = isDiskFull(error)
    ? 'Its disk is full, or it is read-only.'
    : ADVICE.find(([cause]) => cause.test(`${code} ${message}`))?.[1];
  return advice ? new SetupError(`Cannot set up ${label}: ${message}. ${advice}`) : error;
}
