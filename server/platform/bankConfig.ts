import { SetupError } from './SetupError';

export interface BankConfig {
  url: string;
  /** Botica's bearer token at the bank. */
  key: string;
  /** What the bank signs its callbacks with. */
  secret: string;
  /** In milliseconds. */
  timeout: number;
}

const MIN_SECRET_LENGTH = 16;

export function readBankConfig(env: NodeJS.ProcessEnv): BankConfig | undefined {
  const { BANK_URL: url, BANK_KEY: key, BANK_SECRET: secret = '' } = env;
  if (!url) return undefined;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new SetupError('BANK_URL must be an address like https://bank.example/api.');
  }
  if (!key || secret.length < MIN_SECRET_LENGTH) {
    throw new SetupError(
      `BANK_URL needs BANK_KEY, and a BANK_SECRET of at least ${MIN_SECRET_LENGTH} characters.`,
    );
  }
  const timeout = Number(env.BANK_TIMEOUT_MS || 10_000);
  if (!Number.isInteger(timeout) || timeout < 1 || timeout > 40_000) {
    throw new SetupError('BANK_TIMEOUT_MS must be a whole number from 1 to 40000.');
  }
  return { url: url.replace(/\/+$/, ''), key, secret, timeout };
}
