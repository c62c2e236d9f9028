/** The text of one of the manual's files. */
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { decodeText } from '../../platform/files/decodeText';
import { UnreadableFile } from '../../platform/files/UnreadableFile';
import { MAX_ROWS } from '../../platform/imports/limits';
import { unreadable } from './unreadable';

export interface Line {
  number: number;
  text: string;
}

const SAMPLE_BYTES = 16_000;

const ACCENTED = /[áéíóúñ]/g;
/** What those letters become when Windows-1252 is taken for CP850, or CP850 for Windows-1252. */
const GARBLED = /(?<=[a-z])[ßÚÝ¾·±]|(?<=\p{L})[\xa0\x82‚¡¢£¤¥]/gu;

/** Without the blank ones. */
export function linesOf(bytes: Buffer, encoding?: string): Line[] {
  const whole = decodeText(bytes, encoding ?? encodingOf(bytes));
  checkAccents(whole, encoding);
  const lines: Line[] = [];
  for (const [index, text] of whole.split('\n').entries()) {
    // An editor may end the line that has the final Ctrl-Z.
    if (text.replace('\x1a', '').trim() === '') continue;
    if (lines.push({ number: index + 1, text }) > MAX_ROWS) {
      throw new UnreadableFile('tooManyRows', MAX_ROWS);
    }
  }
  return lines;
}

/** Enough of any file to tell whether it is a manual. It refuses none. */
export function firstLinesOf(bytes: Buffer): string[] {
  const text = iconv.decode(bytes.subarray(0, SAMPLE_BYTES), encodingOf(bytes));
  return text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
}

/** Alfabeta writes CP850. The others are what an editor saves, and their bytes leave no doubt. */
function encodingOf(bytes: Buffer): string {
  if (/^(fffe|feff)/.test(bytes.toString('hex', 0, 2))) return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : 'cp850';
}

/** An editor that opened the file in the wrong encoding has saved every name misspelt. */
function checkAccents(text: string, given?: string): void {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  if (!text.includes('\uFFFD') && (given || count(GARBLED) <= count(ACCENTED))) return;
  throw unreadable(
    "The manual's accents are garbled, as if it was saved in another encoding. Load the file as Alfabeta sent it, or name its --encoding.",
    'Los acentos del manual están dañados, como si se hubiera guardado con otra codificación. Cargá el archivo como lo mandó Alfabeta, o elegí la suya en «Codificación».',
  );
}
