/** Readers of what the operator gives. Each throws a refusal that names the fault. */
import { decodeText } from '../platform/files/decodeText';
import { checkSize } from '../platform/files/readImage';
import { UnreadableFile } from '../platform/files/UnreadableFile';
import { invalid } from '../platform/Refusal';
import { say } from '../platform/say';
import { parseDay } from '../platform/time';

const SPANISH_NAMES = { title: 'título', name: 'nombre', phone: 'teléfono' };

export function readTextFile(bytes: Buffer, maxKilobytes: number): string {
  checkSize(bytes, maxKilobytes);
  try {
    return decodeText(bytes).trim();
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const message =
      error.fault === 'notText'
        ? say('The file is not text.', 'El archivo no es texto.')
        : say(error.message, error.spanish);
    throw invalid(message, 'unreadable_file');
  }
}

export function readTitle(given: string, name: keyof typeof SPANISH_NAMES = 'title'): string {
  const title = given.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (title === '') throw invalid(say(`The ${name} is empty.`, `Falta el ${SPANISH_NAMES[name]}.`));
  return title;
}

export function readGivenDay(given: string | undefined): string | undefined {
  const day = given && parseDay(given);
  if (given && !day)
    throw invalid(
      say(
        `"${given}" is not a day written YYYY-MM-DD or DD/MM/YYYY.`,
        `«${given}» no es una fecha como 31/12/2026.`,
      ),
    );
  return day || undefined;
}

/** An https address, or with `allowPath` one of the gateway's own. Nothing that could run a script. */
export function readAddress(given: string, { allowPath = false } = {}): string {
  if (allowPath && /^\/\w\S*$/.test(given)) return given;
  if (/^https:\/\//i.test(given) && URL.canParse(given)) return new URL(given).href;
  throw invalid(
    say(
      `"${given}" is not an https address${allowPath ? ' or a path like /search' : ''}.`,
      `«${given}» no es una dirección https${allowPath ? ' ni una ruta como /search' : ''}.`,
    ),
  );
}
