import { buffer } from 'node:stream/consumers';
import { code39 } from '../../../src/core/rules/code39';
import { sumOf } from '../sums';

export type Value = string | number | null | undefined;

interface Column {
  header: string;
  /** In points, of a line of 515. Columns without one share what is left. */
  width?: number;
  align?: 'right';
}

type Pairs = readonly (readonly [label: string, value: string | null | undefined])[];

export interface PlainPdf {
  company: string;
  title: string;
  /** Shown under the title. One without a value is left out. */
  facts: Pairs;
  /** Digits to print as a barcode, beside the title. */
  barcode?: string;
  columns: readonly Column[];
  rows: readonly Value[][];
  /** The last one stands out. */
  totals?: Pairs;
  /** The caption under each line to sign on. */
  signatures?: readonly string[];
}

type Page = PDFKit.PDFDocument;

const MARGIN = 40;
const WIDTH = 515;
const BOTTOM = 780;
const GAP = 6;
const ROOM_TO_SIGN = 60;
const ROOM_FOR_FACTS = 60;
const [INK, MUTED, RULE] = ['#17242b', '#53636c', '#dfe5e8'];
const NOT_FISCAL = 'Documento no válido como comprobante fiscal.';

export async function drawPdf(contents: PlainPdf): Promise<Buffer> {
  const { default: PdfDocument } = await import('pdfkit');
  const info = { Title: contents.title, Author: contents.company };
  const page = new PdfDocument({ size: 'A4', margin: 0, bufferPages: true, lang: 'es-AR', info });
  if (contents.barcode) drawBarcode(page, contents.barcode);
  drawHeading(page, contents);
  drawTable(page, contents);
  drawTotals(page, contents.totals ?? []);
  drawSignatures(page, contents.signatures ?? []);
  drawFooters(page, contents.title);
  page.end();
  return buffer(page);
}

/** The built-in fonts have Western letters only, and garble the rest of a line after any other. */
function printable(value: Value): string {
  return String(value ?? '')
    .normalize()
    .replace(/\s+/g, ' ')
    .replace(/[^ -~¡-ÿ€–—‘’“”•…™]/gu, '?');
}

function setFont(page: Page, size: number, colour = INK, isBold = false): Page {
  return page
    .font(isBold ? 'Helvetica-Bold' : 'Helvetica')
    .fontSize(size)
    .fillColor(colour);
}

function drawHeading(page: Page, { company, title, facts }: PlainPdf): void {
  setFont(page, 11, MUTED, true).text(printable(company), MARGIN, MARGIN, { width: WIDTH });
  setFont(page, 18, INK, true).text(printable(title), MARGIN, page.y + 4, { width: WIDTH });
  const given = facts.filter(([, value]) => value);
  const width = WIDTH / 3;
  for (let first = 0; first < given.length; first += 3) {
    makeRoom(page, ROOM_FOR_FACTS);
    const top = page.y + 10;
    const ends = given.slice(first, first + 3).map(([label, value], place) => {
      const left = MARGIN + place * width;
      setFont(page, 8, MUTED).text(printable(label), left, top, { width: width - GAP });
      return setFont(page, 10).text(printable(value), left, page.y + 2, { width: width - GAP }).y;
    });
    page.y = Math.max(...ends);
  }
  page.y += 16;
}

function drawBarcode(page: Page, digits: string): void {
  const { width, bars } = code39(digits);
  for (const bar of bars) page.rect(MARGIN + WIDTH - width + bar.x, MARGIN, bar.width, 32);
  page.fill('#000');
}

function drawTable(page: Page, { columns, rows }: PlainPdf): void {
  const taken = sumOf(columns, ({ width = 0 }) => width);
  const share = (WIDTH - taken) / columns.filter(({ width }) => !width).length;
  const boxes = columns.map(({ width = share, align }) => ({ width: width - GAP, align }));
  const heightOf = (texts: string[]): number =>
    Math.max(...texts.map((text, place) => page.heightOfString(text || ' ', boxes[place])));

  function drawRow(texts: string[]): void {
    const top = page.y + 5;
    let left = MARGIN;
    for (const [place, box] of boxes.entries()) {
      page.text(texts[place] ?? '', left + (box.align ? GAP : 0), top, box);
      left += box.width + GAP;
    }
    page.y = top + heightOf(texts) + 2;
    page
      .moveTo(MARGIN, page.y)
      .lineTo(MARGIN + WIDTH, page.y)
      .lineWidth(0.5)
      .stroke(RULE);
  }

  function drawHeaders(): void {
    setFont(page, 8, MUTED, true);
    drawRow(columns.map(({ header }) => printable(header)));
    setFont(page, 8.5);
  }

  drawHeaders();
  for (const row of rows) {
    const texts = row.map(printable);
    if (makeRoom(page, heightOf(texts))) drawHeaders();
    drawRow(texts);
  }
}

/** Starts a page if this one has less room left, and says whether it did. */
function makeRoom(page: Page, height: number): boolean {
  if (page.y + height <= BOTTOM) return false;
  page.addPage().y = MARGIN;
  return true;
}

function drawTotals(page: Page, totals: Pairs): void {
  makeRoom(page, totals.length * 20);
  for (const [place, [label, value]] of totals.entries()) {
    const top = page.y + 8;
    const isLast = place === totals.length - 1;
    setFont(page, isLast ? 12 : 10, INK, isLast)
      .text(printable(label), MARGIN, top, { width: WIDTH - 130, align: 'right' })
      .text(printable(value), MARGIN, top, { width: WIDTH, align: 'right' });
  }
}

function drawSignatures(page: Page, captions: readonly string[]): void {
  if (captions.length === 0) return;
  makeRoom(page, ROOM_TO_SIGN + 20);
  const [top, width] = [page.y + ROOM_TO_SIGN, WIDTH / 2 - 20];
  for (const [place, caption] of captions.entries()) {
    const left = MARGIN + place * (WIDTH - width);
    page
      .moveTo(left, top)
      .lineTo(left + width, top)
      .lineWidth(0.5)
      .stroke(INK);
    setFont(page, 8, MUTED).text(printable(caption), left, top + 4, { width });
  }
}

function drawFooters(page: Page, title: string): void {
  const { count } = page.bufferedPageRange();
  for (let index = 0; index < count; index++) {
    page.switchToPage(index);
    const place = `${printable(title)} · Página ${index + 1} de ${count}`;
    setFont(page, 8, MUTED)
      .text(NOT_FISCAL, MARGIN, BOTTOM + 24, { width: WIDTH })
      .text(place, MARGIN, BOTTOM + 24, { width: WIDTH, align: 'right' });
  }
}
