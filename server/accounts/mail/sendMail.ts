import type { Gateway } from '../../platform/Gateway';
import { companyName } from '../../platform/settings';
import { writeToOutbox } from './outbox';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

export type Delivery = 'smtp' | 'outbox' | 'failed';

/** Someone is waiting for the outcome, so a silent mail server is given up on soon. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** Never rejects: a failure is logged. Never call it inside a transaction. */
export async function sendMail(gateway: Gateway, mail: Mail): Promise<Delivery> {
  const { smtp, dataDir } = gateway.config;
  try {
    if (!smtp) {
      await writeToOutbox(dataDir, mail, gateway.now());
      return 'outbox';
    }
    const from = { name: await companyName.read(gateway.db), address: smtp.from };
    const { createTransport } = await import('nodemailer');
    await createTransport({ url: smtp.url, ...TIMEOUTS }).sendMail({ ...mail, from });
    return 'smtp';
  } catch (error) {
    gateway.log.error({ cause: (error as Error).message }, 'mail not sent');
    return 'failed';
  }
}
