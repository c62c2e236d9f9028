import type { Endpoint } from '../../src/core/contract/endpoint';
import type { ListFilters } from '../../src/core/contract/listFilters';
import type { Permission } from '../../src/core/rules/permissions';
import { withBranchColumns } from '../accounts/allBranches';
import { listRoutes } from '../platform/documents/listRoutes';
import type { SheetLayout } from '../platform/documents/workbook';
import type { Route, UserContext } from '../platform/http/route';
import type { List } from '../platform/lists';

type Sheet<Output extends List<object>> = SheetLayout<Output['rowList'][number]>;

/** As `listRoutes`, for a list that takes `allBranches`. */
export function branchListRoutes<
  Input extends Pick<ListFilters, 'pageSetting' | 'allBranches'>,
  Output extends List<object>,
>(
  endpoint: Endpoint<Input, Output, readonly Permission[]>,
  search: (context: UserContext<Input>) => Promise<NoInfer<Output>>,
  sheet: Sheet<NoInfer<Output>> | ((input: Input) => Sheet<NoInfer<Output>>),
): Route[] {
  return listRoutes(endpoint, search, (context) =>
    withBranchColumns(context, typeof sheet === 'function' ? sheet(context.input) : sheet),
  );
}
