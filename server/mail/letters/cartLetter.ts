import { formatTime } from '../../../src/core/rules/format';
import { totalsOf } from '../../../src/core/rules/price';
import type { Pharmacy } from '../../accounts/caller';
import { nextCutoffs } from '../../accounts/cutoffs';
import { readLines } from '../../cart/contents';
import { formatCentavos } from '../../platform/formatCentavos';
import type { Gateway } from '../../platform/Gateway';
import { nameUnits, type Letter } from './Letter';

export async function cartLetter(
  gateway: Gateway,
  cutoffAt: number,
  pharmacy: Pharmacy,
): Promise<Letter | undefined> {
  const { db } = gateway;
  const now = gateway.now();
  // A holiday or new hours may have moved the cut-off since the mail was queued.
  const [cutoff] = await nextCutoffs(db, pharmacy.centreId, now);
  if (cutoff?.at.getTime() !== cutoffAt || pharmacy.disabled) return undefined;
  const all = await readLines(db, { pharmacy, now });
  const lines = all.filter((line) => !line.isReminder && !line.noStock);
  if (lines.length === 0) return undefined;

  const time = formatTime(cutoff.at.toISOString());
  const { totalUnits, total } = totalsOf(lines);
  const rows = lines.map((line) => ({ name: line.productName, detail: nameUnits(line.cartUnits) }));
  return {
    subject: `Tu carrito sigue sin confirmar, y el cierre es a las ${time}`,
    paragraphs: [
      `Tenés ${nameUnits(totalUnits)} en el carrito, por ${formatCentavos(total)} con IVA.`,
      `Confirmalo antes de las ${time} para que entre en este reparto. Si no, no se pide nada.`,
    ],
    lists: [{ title: 'En el carrito', rows }],
    action: { label: 'Revisar el carrito', path: '/cart' },
  };
}
