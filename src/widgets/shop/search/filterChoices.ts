import { mayDo } from '../../../core/auth/session';
import { DIMENSIONS, FLAGS, type Dimension, type Facets } from '../../../core/contract/finding';
import type { SearchRequest } from '../../../core/contract/search';
import { formatInteger } from '../../../core/rules/format';
import { filterText as text } from './filterMessages';

export interface Choice {
  name: string;
  caption: string;
  /** What the request has for it now. */
  value?: string | boolean;
  /** A dimension's values and their captions. The others are only on or off. */
  options?: [value: string, caption: string][];
  /** Whether choosing it could leave some of the results, but not all. */
  narrows: boolean;
  changeTo(value?: string | boolean): SearchRequest;
}

/** The filters in use, which stay so that they can be removed, and then those that would narrow the search. */
export function choicesOf(request: SearchRequest, facets?: Facets): Choice[] {
  const narrows = (count = 0): boolean => count > 0 && count !== facets?.types?.All;
  const ofType = (name: 'Offers' | 'Unmissable'): Choice => ({
    name,
    caption: counted(text[name], facets?.types?.[name]),
    value: request.SearchType === name,
    // A search has one type, so a second would replace the first and not narrow it.
    narrows: (request.SearchType ?? 'All') === 'All' && narrows(facets?.types?.[name] ?? 1),
    changeTo: (isOn) => ({ SearchType: isOn ? name : 'All' }),
  });
  const ofDimension = (name: Dimension): Choice => {
    const values = facets?.values.filter(({ dimension }) => dimension === name) ?? [];
    const value = request[name];
    const isMissing = value && !values.some((one) => one.value === value);
    const listed = isMissing ? [{ value, count: facets && 0 }, ...values] : values;
    return {
      name,
      caption: text[name],
      value,
      options: listed.map((one) => [one.value, counted(one.value, one.count)]),
      narrows: values.some(({ count }) => narrows(count)),
      changeTo: (chosen) => ({ [name]: chosen || undefined }),
    };
  };
  const ofFlag = (name: (typeof FLAGS)[number]): Choice => ({
    name,
    caption: counted(text[name], facets?.flags[name]),
    value: request[name],
    narrows: narrows(facets?.flags[name]),
    changeTo: (isOn) => ({ [name]: isOn || undefined }),
  });
  const all = [
    ofType('Offers'),
    ofType('Unmissable'),
    ...DIMENSIONS.map(ofDimension),
    ...FLAGS.map(ofFlag),
  ];
  const offered = all.filter((one) => facets && !one.value && one.narrows && isPermitted(one));
  return [...all.filter(({ value }) => value), ...offered];
}

function isPermitted({ name }: Choice): boolean {
  return (
    !['Unmissable', 'grupoImperdible'].includes(name) || mayDo('comprar:Consultar:Imperdibles')
  );
}

function counted(caption: string, count?: number): string {
  return count === undefined ? caption : `${caption} (${formatInteger(count)})`;
}
