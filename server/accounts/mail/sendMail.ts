import type { Gateway } from '../../platform/Gateway';
import { companyName } from '../../platform/settings';
import { writeToOutbox } from './outbox';

export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
  /** The outbox folder keeps only the text. */
  attachments?: { filename: string; contentType: string; content: Buffer }[];
  messageId?: string;
}

export type MailOutcome = 'smtp' | 'outbox' | 'failed';

interface SmtpError extends NodeJS.ErrnoException {
  /** The server's last reply. */
  response?: string;
}

/** Someone is waiting for the outcome, so a silent mail server is given up on soon. */
const TIMEOUTS = { connectionTimeout: 10_000, greetingTimeout: 10_000, socketTimeout: 20_000 };

/** Never rejects: a failure is logged. Never call it inside a transaction. */
export async function sendMail(gateway: Gateway, mail: Mail): Promise<MailOutcome> {
  const { smtp, dataDir } = gateway.config;
  try {
    if (!smtp) {
      await writeToOutbox(dataDir, mail, gateway.now());
      return 'outbox';
    }
    const from = { name: await companyName.read(gateway.db), address: smtp.from };
    const { createTransport } = await import('nodemailer');
    await createTransport({ url: smtp.url, requireTLS: smtp.requiresTls, ...TIMEOUTS }).sendMail({
      ...mail,
      from,
    });
    return 'smtp';
  } catch (error) {
    gateway.log.error({ cause: explain(error as SmtpError) }, 'mail not sent');
    return 'failed';
  }
}

/** Adds the setting that fixes a failure of TLS. */
function explain({ message, code, response }: SmtpError): string {
  if (/certificate/i.test(message)) {
    return `${message}. SMTP_URL must name the certificate's host, and NODE_EXTRA_CA_CERTS its authority if that is a private one.`;
  }
  const lacksTls = (code === 'ETLS' && !!response) || message.includes('required STARTTLS');
  if (!lacksTls) return message;
  return `The mail server refused STARTTLS (${response}). Use smtps:// in SMTP_URL, or set SMTP_TLS=optional to send the password and the links in clear where STARTTLS is not offered.`;
}
