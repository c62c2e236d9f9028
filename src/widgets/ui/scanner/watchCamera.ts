import { BarcodeDetector, prepareZXingModule } from 'barcode-detector/ponyfill';
import { isScan } from '../../../core/rules/scan';
import { settings } from '../../../core/settings';
import { wait } from '../../../core/timers';

const FRAME_PERIOD = 120;

/** A code counts again only once it has been out of view this long, and for this many frames. */
const AWAY_TIME = 1200;
const AWAY_FRAMES = 5;

/** Reads the video's barcodes until told to stop. A box that stays in view is reported once. */
export async function watchCamera(
  video: HTMLVideoElement,
  onScan: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  const detector = await createDetector();
  let lastSeen = { at: -Infinity, frame: -Infinity };
  for (let frame = 0; !signal.aborted; frame++) {
    const found = video.readyState >= video.HAVE_CURRENT_DATA ? await detector.detect(video) : [];
    // A box may show both its EAN and its DataMatrix, and the longer one has the lot.
    const [text] = found
      // Most labels in Code 128 are a courier's or a shelf's, and name no product.
      .filter(({ format, rawValue }) => format !== 'code_128' || isScan(rawValue))
      .map((code) => code.rawValue)
      .sort((a, b) => b.length - a.length);
    if (text && !signal.aborted) {
      const now = performance.now();
      const wasAway = now - lastSeen.at > AWAY_TIME && frame - lastSeen.frame > AWAY_FRAMES;
      lastSeen = { at: now, frame };
      if (wasAway) onScan(text);
    }
    await wait(FRAME_PERIOD);
  }
}

async function createDetector(): Promise<BarcodeDetector> {
  // By default, the library fetches its wasm from a third party.
  const locateFile = (name: string): string => `${settings.api}/widgets/v1/${name}`;
  await prepareZXingModule({ overrides: { locateFile }, fireImmediately: true });
  return new BarcodeDetector({
    formats: ['ean_13', 'ean_8', 'upc_a', 'upc_e', 'itf', 'code_128', 'data_matrix'],
  });
}
