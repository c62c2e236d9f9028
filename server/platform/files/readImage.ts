import { invalid } from '../Refusal';
import { say } from '../say';
import { imageTypeOf, toDataUrl } from './imageType';

export function checkSize(bytes: Buffer, maxKilobytes: number): void {
  if (bytes.length === 0)
    throw invalid(say('The file is empty.', 'El archivo está vacío.'), 'unreadable_file');
  const size = Math.ceil(bytes.length / 1000);
  if (size > maxKilobytes) {
    throw invalid(
      say(
        `The file has ${size} kB, and the most is ${maxKilobytes} kB.`,
        `El archivo pesa ${size} kB, y el máximo es ${maxKilobytes} kB.`,
      ),
      'too_large',
    );
  }
}

/** As a `data:` address. */
export function readImage(bytes: Buffer, maxKilobytes: number): string {
  checkSize(bytes, maxKilobytes);
  const type = imageTypeOf(bytes);
  if (!type)
    throw invalid(
      say(
        'The file is not a PNG, JPEG, GIF, WebP or SVG.',
        'El archivo no es una imagen PNG, JPEG, GIF, WebP ni SVG.',
      ),
      'unreadable_file',
    );
  return toDataUrl(type, bytes);
}
