import { afterEach } from 'vitest';
import { sumOf } from '../../server/platform/sums';
import { dayAt } from '../../server/platform/time';
import { setBilling } from '../../src/core/contract/operator/billing';
import { toCentavos, toPesos } from '../../src/core/rules/money';
import type { openTestGateway } from './gateway';

type TestGateway = Awaited<ReturnType<typeof openTestGateway>>;

let lastNumber = 0;

/** A fiscal number that no document has yet. */
export const fiscalNumber = () => `A 0003-${String(++lastNumber).padStart(8, '0')}`;

/** A document whose total adds up. Lines are `[code, units, net, tax]`, or as the call takes them. */
export function erpDocument({ lines, ...fields }) {
  const given = lines.map((line) =>
    Array.isArray(line) ? { code: line[0], units: line[1], net: line[2], tax: line[3] ?? 0 } : line,
  );
  const amounts = [
    ...given.flatMap(({ net, tax }) => [net, tax]),
    ...(fields.otherTaxes ?? []).map(({ amount }) => amount),
  ];
  const total = toPesos(sumOf(amounts, toCentavos));
  return {
    type: 'invoice',
    number: fiscalNumber(),
    issuedOn: dayAt(new Date()),
    lines: given,
    total,
    ...fields,
  };
}

/** Has the ERP bill in every test of the file, whatever the one before did. */
export async function billByErp({ operator }: TestGateway) {
  const reset = () => operator.call(setBilling, { mode: 'erp' });
  afterEach(reset);
  await reset();
}
