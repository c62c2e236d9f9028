import { and, eq, gte, inArray, isNotNull, isNull, or, sql } from 'drizzle-orm';
import { searchDiscounts } from '../../../src/core/contract/operator/customers';
import { toPesos } from '../../../src/core/rules/money';
import { findPharmacy } from '../../accounts/pharmacies';
import { pageWindow } from '../../platform/database/sql';
import { route, type Route } from '../../platform/http/route';
import { dayAt } from '../../platform/time';
import { products } from '../tables';
import { fullName } from '../toProductRow';
import { audiencesOf } from './keys';
import { discountRules } from './tables';

export const discountRoute: Route = route(searchDiscounts, async ({ db, input, now }) => {
  const audiences = audiencesOf(await findPharmacy(db, input.kunnr));
  const { audience, target, startsOn, endsOn, productId } = discountRules;
  const matches = and(inArray(audience, audiences), or(isNull(endsOn), gte(endsOn, dayAt(now))));
  const { limit, offset } = pageWindow(input.pageSetting);
  const rows = await db
    .select({
      rule: discountRules,
      product: { name: products.name, presentation: products.presentation },
    })
    .from(discountRules)
    .leftJoin(products, eq(products.id, productId))
    .where(matches)
    .orderBy(
      sql`array_position(${sql.param(audiences)}::text[], ${audience})`,
      isNotNull(productId),
      target,
      startsOn,
    )
    .limit(limit)
    .offset(offset);
  const rowList = rows.map(({ rule, product }) => ({
    ...rule,
    productName: product && fullName(product),
    netPrice: rule.netPrice && toPesos(rule.netPrice),
  }));
  return { rowList, totalRows: await db.$count(discountRules, matches) };
});
