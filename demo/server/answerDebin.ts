import { answerInSandbox, sandboxBank } from '../../server/payments/bank/sandboxBank';
import { askBank, type StoredDebin } from '../../server/payments/followDebins';
import type { Gateway } from '../../server/platform/Gateway';

/** Accepts or rejects a DEBIN at the sandbox bank, and has the gateway ask about it at once. */
export async function answerDebin(
  gateway: Gateway,
  debin: StoredDebin,
  answer: 'credited' | 'rejected',
): Promise<void> {
  await answerInSandbox(gateway, debin.reference, answer);
  await askBank(gateway, sandboxBank(gateway), debin);
}
