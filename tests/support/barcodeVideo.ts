import { readFileSync } from 'node:fs';
import { prepareZXingModule, writeBarcode, type WriterOptions } from 'zxing-wasm/writer';

const [WIDTH, HEIGHT, BAR] = [1280, 480, 4];

// Left alone, the library fetches its wasm from a third party.
const wasmBinary = readFileSync('node_modules/zxing-wasm/dist/writer/zxing_writer.wasm').buffer;
prepareZXingModule({ overrides: { wasmBinary } });

/** A still film of a linear barcode, for Chromium's fake camera. */
export async function barcodeVideo(text: string, options: WriterOptions = { format: 'EAN13' }) {
  const { symbol } = await writeBarcode(text, options);
  const bars = symbol.data.subarray(0, symbol.width);
  const margin = (WIDTH - bars.length * BAR) / 2;
  const row = Buffer.from(
    Array.from({ length: WIDTH }, (_, x) =>
      bars[Math.floor((x - margin) / BAR)] === 0 ? 16 : 235,
    ),
  );
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F10:1 Ip A1:1 C420jpeg\nFRAME\n`);
  return Buffer.concat([
    header,
    ...Array(HEIGHT).fill(row),
    Buffer.alloc((WIDTH * HEIGHT) / 2, 128),
  ]);
}
