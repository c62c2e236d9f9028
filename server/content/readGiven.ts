/** Readers of what the operator gives. Each throws a refusal that names the fault. */
import { decodeText } from '../platform/files/decodeText';
import { imageTypeOf, toDataUrl } from '../platform/files/imageType';
import { UnreadableFile } from '../platform/files/UnreadableFile';
import { invalid } from '../platform/Refusal';
import { parseDay } from '../platform/time';

export function checkSize(bytes: Buffer, maxKilobytes: number): void {
  if (bytes.length === 0) throw invalid('The file is empty.', 'unreadable_file');
  const size = Math.ceil(bytes.length / 1000);
  if (size > maxKilobytes) {
    throw invalid(`The file has ${size} kB, and the most is ${maxKilobytes} kB.`, 'too_large');
  }
}

/** As a `data:` address. */
export function readImage(bytes: Buffer, maxKilobytes: number): string {
  checkSize(bytes, maxKilobytes);
  const type = imageTypeOf(bytes);
  if (!type) throw invalid('The file is not a PNG, JPEG, GIF, WebP or SVG.', 'unreadable_file');
  return toDataUrl(type, bytes);
}

export function readTextFile(bytes: Buffer, maxKilobytes: number): string {
  checkSize(bytes, maxKilobytes);
  try {
    return decodeText(bytes).trim();
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const message = error.fault === 'notText' ? 'The file is not text.' : error.message;
    throw invalid(message, 'unreadable_file');
  }
}

export function readTitle(given: string, name = 'title'): string {
  const title = given.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (title === '') throw invalid(`The ${name} is empty.`);
  return title;
}

export function readGivenDay(given: string | undefined): string | undefined {
  const day = given && parseDay(given);
  if (given && !day) throw invalid(`"${given}" is not a day written YYYY-MM-DD or DD/MM/YYYY.`);
  return day || undefined;
}

/** An https address, or with `allowPath` one of the gateway's own. Nothing that could run a script. */
export function readAddress(given: string, { allowPath = false } = {}): string {
  if (allowPath && /^\/\w\S*$/.test(given)) return given;
  if (/^https:\/\//i.test(given) && URL.canParse(given)) return new URL(given).href;
  throw invalid(`"${given}" is not an https address${allowPath ? ' or a path like /search' : ''}.`);
}
