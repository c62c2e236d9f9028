import { isUtf8 } from 'node:buffer';
import { UnreadableFile } from './UnreadableFile';

/** Windows-1252's 0x80 to 0x9F. Node's own decoder for it differs from one release to the next. */
const WINDOWS_EXTRAS = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

/** A file's text, from UTF-8, UTF-16 or Windows-1252, with every line ending as `\n`. */
export function decodeText(bytes: Buffer): string {
  const text = decode(bytes)
    .replace(/^\uFEFF/, '')
    .replace(/\r+\n|\r/g, '\n')
    // DOS programs end a file with Ctrl-Z, and some pad it with zeros.
    // eslint-disable-next-line no-control-regex
    .replace(/(?<![\0\x1a])[\0\x1a]+$/, '');
  // eslint-disable-next-line no-control-regex
  if (/[\0-\x06]/.test(text) || text.startsWith('%PDF')) throw new UnreadableFile('notText');
  if (text.trim() === '') throw new UnreadableFile('empty');
  return text.normalize('NFC');
}

function decode(bytes: Buffer): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  if (isUtf8(bytes)) return bytes.toString('utf8');
  const latin = bytes.toString('latin1');
  if (isMostlyUtf8(latin)) throw new UnreadableFile('mixedEncoding');
  return latin.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_EXTRAS.charAt(byte.charCodeAt(0) - 0x80));
}

function wideEncodingOf([first, second, third, fourth]: Buffer): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0)) {
    return 'utf-16le';
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)) {
    return 'utf-16be';
  }
  return undefined;
}

/** Read as Windows-1252, such a file would have most of its accents garbled. */
function isMostlyUtf8(latin: string): boolean {
  const count = (pattern: RegExp): number => latin.match(pattern)?.length ?? 0;
  return count(/[\xc2\xc3][\x80-\xbf]/g) * 3 > count(/[\x80-\xff]/g);
}
