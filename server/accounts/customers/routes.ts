import {
  listCustomers,
  setCreditLimit,
  setCustomerDisabled,
} from '../../../src/core/contract/operator/customers';
import { toCentavos, toPesos } from '../../../src/core/rules/money';
import { route, type Route } from '../../platform/http/route';
import { wholeList } from '../../platform/lists';
import { invalid } from '../../platform/Refusal';
import { say } from '../../platform/say';
import { withinReach } from '../staff/reach';
import { pharmacies } from '../tables';
import { changeAccount, limitInPesos } from './changeAccount';

export const customerRoutes: Route[] = [
  route(listCustomers, async ({ db, operator }) => {
    const rowList = (
      await db
        .select()
        .from(pharmacies)
        .where(withinReach(operator, pharmacies.kunnr))
        .orderBy(pharmacies.kunnr)
    ).map(limitInPesos);
    return wholeList(rowList);
  }),

  route(setCustomerDisabled, async ({ db, input: { kunnr, disabled, version }, now }) =>
    limitInPesos(await changeAccount(db, kunnr, { disabled, version }, now)),
  ),

  route(setCreditLimit, async ({ db, input, now }) => {
    const creditLimit = toCentavos(input.creditLimit);
    if (creditLimit < 0 || creditLimit >= 1e14 || toPesos(creditLimit) !== input.creditLimit) {
      throw invalid(
        say(
          'The limit must be pesos, zero or more, with at most two decimals.',
          'El límite tiene que ser cero o más, con hasta dos decimales.',
        ),
      );
    }
    return limitInPesos(
      await changeAccount(db, input.kunnr, { creditLimit, version: input.version }, now),
    );
  }),
];
