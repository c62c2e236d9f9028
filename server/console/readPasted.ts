import type { InputOf, OutputOf } from '../../src/core/contract/endpoint';
import { readPastedOrder, type PastedLine } from '../../src/core/contract/operator/phoneOrders';
import { findPharmacy, withBranches } from '../accounts/pharmacies';
import { ownCodesOf } from '../catalogue/marks/links';
import { productIdOf } from '../orderFiles/draftLines';
import { checkIsOrder, identifyLines, placedLinesOf } from '../orderFiles/identifyLines';
import { LINE_FAULTS } from '../orderFiles/reading/Reading';
import { previewUpload, readUpload } from '../orderFiles/readUpload';
import type { DraftLine } from '../orderFiles/tables';
import type { Context } from '../platform/http/route';
import { Refusal } from '../platform/Refusal';

type Pasted = InputOf<typeof readPastedOrder>;

/** Reads a pasted list with the readers of pharmacies' own files, and that pharmacy's own codes. */
export async function readPasted({
  gateway,
  db,
  input,
  now,
}: Context<Pasted>): Promise<OutputOf<typeof readPastedOrder>> {
  const pharmacy = await findPharmacy(db, input.kunnr);
  const file = {
    bytes: Buffer.from(input.text),
    encoding: 'utf-8',
    ownCodes: await ownCodesOf(db, pharmacy),
  };
  try {
    const reading = await gateway.workers.run(readUpload, {
      ...file,
      layout: input.layout,
    });
    const own = await withBranches(db, pharmacy.parentKunnr ?? pharmacy.kunnr);
    const all = await identifyLines(
      db,
      { pharmacy, now },
      placedLinesOf(reading, pharmacy, own),
      own,
    );
    checkIsOrder(reading, all);
    const lines = all
      .filter((line) => !line.isSkipped)
      .map((line) => toPastedLine(line, pharmacy.kunnr));
    const ignored = all
      .filter((line) => line.isSkipped)
      .map(({ text }) => ({ text, problem: 'No pide ningún producto.' }));
    return { lines: [...lines, ...ignored], choices: [] };
  } catch (error) {
    if ((error as Refusal).code !== 'ambiguous_file') throw error;
    const readings = await gateway.workers.run(previewUpload, file);
    const choices = readings.map(({ layouts: [layout = ''], caption, totalLines, totalUnits }) => ({
      layout,
      caption: `${caption}: ${totalLines} renglones, ${totalUnits} unidades`,
    }));
    return { lines: [], choices };
  }
}

function toPastedLine(line: DraftLine, kunnr: string): PastedLine {
  const { text, quantity, fault, productIds, branch, named } = line;
  const id = productIdOf(line);
  if (branch !== undefined && line.kunnr !== kunnr)
    return {
      text,
      problem: branch
        ? `Es para «${branch}», no para este cliente.`
        : 'No dice para qué sucursal es.',
    };
  if (named && !id)
    return { text, problem: 'El nombre no alcanza para saber qué producto es. Buscalo.' };
  if (fault) return { text, problem: LINE_FAULTS[fault][1] };
  if (id) return { text, idProduct: String(id), quantity };
  const problem =
    productIds.length === 0
      ? 'Ningún producto tiene ese código.'
      : 'El código no alcanza para saber qué producto es. Buscalo por su nombre.';
  return { text, problem };
}
