import { countBoxes, finishReception, reviewReception } from '../../src/core/contract/receiving';
import { randomKey } from '../../src/core/randomKey';
import type { Client } from './client';

/** One user's steps in receiving one delivery. */
export function receiving(
  { call }: Pick<Client, 'call'>,
  { deliveryNumber }: { deliveryNumber: string },
) {
  const review = () => call(reviewReception, { deliveryNumber });
  async function suggested() {
    const { version, differences } = await review();
    const claims = differences
      .filter((one) => one.state === 'open' && one.isSuggested)
      .map((one) => ({ ...one, lot: one.lot ?? undefined }));
    return { deliveryNumber, version, claims };
  }
  return {
    review,
    suggested,
    count: (...entries: object[]) =>
      call(countBoxes, {
        deliveryNumber,
        entries: entries.map((entry) => ({ key: randomKey(), ...entry })),
      }),
    finish: async (fields = {}) => call(finishReception, { ...(await suggested()), ...fields }),
    differences: async () =>
      (await review()).differences.map(
        (one) => `${one.state} ${one.quantity} ${one.productName} ${one.type} ${one.reason}`,
      ),
  };
}
