import { inflateSync } from 'node:zlib';
import { readSheet } from 'read-excel-file/node';

export function rowsOfWorkbook(bytes: Uint8Array) {
  return readSheet(Buffer.from(bytes));
}

/** The lines of text that a PDF of the gateway's draws. */
export function textOfPdf(bytes: Uint8Array) {
  const streams = Buffer.from(bytes)
    .toString('latin1')
    .matchAll(/stream\n(.*?)\nendstream/gs);
  const drawing = [...streams]
    .map(([, packed]) => inflateSync(Buffer.from(packed!, 'latin1')))
    .join('');
  return [...drawing.matchAll(/\[(.*)\] TJ/g)].map(([, parts]) =>
    [...parts!.matchAll(/<(\w*)>/g)]
      .map(([, hex]) => Buffer.from(hex!, 'hex').toString('latin1'))
      .join(''),
  );
}
