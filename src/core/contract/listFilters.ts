/** What the lists of past documents share. */
import { isDay } from '../rules/dayRange';
import { download, type Download } from './download';
import { endpoint, type Access, type Endpoint } from './endpoint';
import {
  boolean,
  limited,
  object,
  oneOf,
  optional,
  pageSetting,
  string,
  text,
  type Infer,
} from './fields';

export const day = limited(string, isDay, { format: 'una fecha AAAA-MM-DD' });

/** Spread it into a list's request. */
export const listFilters = {
  pageSetting: optional(pageSetting),
  from: optional(day),
  to: optional(day),
  searchText: optional(text(200)),
  /** By date: descending, which is the default, or ascending. */
  order: optional(oneOf('D', 'A')),
};

/** With it, a list is of the user's own pharmacy and its branches, whatever the call's `kunnr`. */
export const allBranches = optional(boolean);

export const listRequest = object({ ...listFilters, allBranches });
export type ListFilters = Infer<typeof listRequest>;

/** The call that gives a whole list as XLSX, for the same filters and permission. */
export function exportOf<Input, Needs extends Access>(
  list: Endpoint<Input, unknown, Needs>,
): Endpoint<Input, Download, Needs> {
  const path = `${list.path.replace(/\/$/, '')}/export`;
  return endpoint({ ...list, id: undefined, note: undefined, path, response: download });
}
