/** The console's addresses, and links to its records. */
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { formatKunnr } from '../../../core/rules/format';
import { Link } from '../../ui/Link';
import { hrefOf } from '../../ui/navigation';
import { usePlace } from '../../ui/useNavigation';
import { recordLink } from './kit.css';

const BASE = '/console';

/** An address with or without the console's base, as one with it. */
export function inConsole(href: string): string {
  return href.startsWith(BASE) ? href : BASE + href.replace(/^\/(?=\?|$)/, '');
}

const FOLDERS = {
  customer: 'customers',
  order: 'orders',
  delivery: 'deliveries',
  invoice: 'documents',
  return: 'returns',
  recall: 'recalls',
  product: 'products',
};

export type RecordKind = keyof typeof FOLDERS;

export function addressOf(kind: RecordKind, id: string): string {
  return `/${FOLDERS[kind]}/${encodeURIComponent(kind === 'customer' ? formatKunnr(id) : id)}`;
}

export function addressOfLot(code: string, lot: string): string {
  return hrefOf('/lots', { code, lot });
}

export function To({ href, children }: { href: string; children: ReactNode }): ReactElement {
  return (
    <Link to={inConsole(href)} className={recordLink}>
      {children}
    </Link>
  );
}

/** Without children it shows the id. */
export function RecordLink({
  kind,
  id,
  children,
}: {
  kind: RecordKind;
  id: string;
  children?: ReactNode;
}): ReactElement {
  return <To href={addressOf(kind, id)}>{children ?? id}</To>;
}

export function RecordLinks({
  kind,
  ids,
}: {
  kind: RecordKind;
  ids: readonly string[];
}): ReactNode {
  return ids.map((id, at) => (
    <Fragment key={id}>
      {at > 0 && ', '}
      <RecordLink kind={kind} id={id} />
    </Fragment>
  ));
}

/** The id in the address of a record's screen. */
export function useRecordId(): string {
  return usePlace().params.id ?? '';
}
