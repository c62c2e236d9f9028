import { createHmac } from 'node:crypto';
import type { IncomingHttpHeaders } from 'node:http';
import { invalid, Refusal } from '../../platform/Refusal';
import { sameSecret } from '../../platform/secrets';
import type { DebinReport } from './Bank';
import { debinReport } from './httpBank';

/**
 * The report in a callback, if the bank signed these very bytes. It needs no timestamp, as a report
 * that is played again changes nothing.
 */
export function readCallback(
  secret: string | undefined,
  headers: IncomingHttpHeaders,
  body: Buffer,
): DebinReport {
  const expected = secret && `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
  if (!expected || !sameSecret(String(headers['bank-signature'] ?? ''), expected)) {
    throw new Refusal(401, 'bad_signature', 'The Bank-Signature header is missing or wrong.');
  }
  try {
    return debinReport.parse(JSON.parse(body.toString()));
  } catch {
    throw invalid('The body must be JSON with reference, status and amount (in centavos).');
  }
}
