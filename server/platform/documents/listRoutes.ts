import type { Endpoint } from '../../../src/core/contract/endpoint';
import type { PageSetting } from '../../../src/core/contract/fields';
import { exportOf } from '../../../src/core/contract/listFilters';
import { formatInteger } from '../../../src/core/rules/format';
import type { Permission } from '../../../src/core/rules/permissions';
import { heavy, route, type Route, type UserContext } from '../http/route';
import type { List } from '../lists';
import { invalid } from '../Refusal';
import { workbook, type SheetLayout } from './workbook';

export const MAX_EXPORT_ROWS = 20_000;

type Sheet<Output extends List<unknown>> = SheetLayout<Output['rowList'][number]>;

/** A list's route, and that of `exportOf` it, which runs the same search over one long page. */
export function listRoutes<
  Input extends { pageSetting?: PageSetting },
  Output extends List<unknown>,
>(
  endpoint: Endpoint<Input, Output, readonly Permission[]>,
  search: (context: UserContext<Input>) => Promise<NoInfer<Output>>,
  sheet:
    Sheet<NoInfer<Output>> | ((context: UserContext<Input>) => Promise<Sheet<NoInfer<Output>>>),
): Route[] {
  return [
    route(endpoint, search),
    heavy(
      route(exportOf(endpoint), async (context) => {
        const pageSetting = { PageIndex: 1, PageSize: MAX_EXPORT_ROWS };
        const list = await search({ ...context, input: { ...context.input, pageSetting } });
        const layout = typeof sheet === 'function' ? await sheet(context) : sheet;
        if (list.totalRows <= MAX_EXPORT_ROWS)
          return workbook(context.gateway.workers, layout, list.rowList);
        const [limit, found] = [MAX_EXPORT_ROWS, list.totalRows].map(formatInteger);
        const message = `Se pueden exportar hasta ${limit} filas, y hay ${found}. Acotá los filtros.`;
        throw invalid(message, 'too_many_rows');
      }),
    ),
  ];
}
