import { SearchX } from 'lucide';
import { useEffect, useRef, type ReactElement } from 'react';
import { findAnything, type Hit } from '../../../core/contract/operator/console';
import { Badge } from '../../ui/Badge';
import { small } from '../../ui/base.css';
import { Redirect } from '../../ui/Link';
import { edgeToEdge } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Empty, Loading } from '../../ui/states';
import { usePlace } from '../../ui/useNavigation';
import { listItem, plainList } from '../kit/kit.css';
import { Page, Panel } from '../kit/Page';
import { addressOf, addressOfLot, To } from '../kit/places';
import { useRead } from '../kit/useRead';

const KIND_LABELS: Record<Hit['kind'], string> = {
  customer: 'Cliente',
  order: 'Pedido',
  delivery: 'Reparto',
  invoice: 'Comprobante',
  return: 'Devolución',
  product: 'Producto',
  lot: 'Lote',
};

/** What the search box found. A single result opens by itself. */
export function HitsPage(): ReactElement {
  const searchText = usePlace().search.q ?? '';
  const found = useRead(findAnything, { searchText });
  const list = useRef<HTMLUListElement>(null);
  useEffect(() => {
    if (!found.loading) list.current?.querySelector('a')?.focus();
  }, [found.loading, searchText]);
  if (found.loading) return <Loading />;
  const [only, other] = found.data?.rowList ?? [];
  if (only && !other) return <Redirect to={addressOfHit(only)} />;
  return (
    <Page title={`Resultados para «${searchText}»`}>
      <Panel>
        <Loaded from={found}>
          {({ rowList }) =>
            rowList.length === 0 ? (
              <Empty icon={SearchX}>
                No encontramos nada. Probá con un número completo, un nombre o un código.
              </Empty>
            ) : (
              <ul ref={list} className={`${plainList} ${edgeToEdge}`}>
                {rowList.map((hit) => (
                  <li key={hit.kind + hit.id} className={listItem}>
                    <div>
                      <To href={addressOfHit(hit)}>{hit.title}</To>
                      <p className={small}>{hit.detail}</p>
                    </div>
                    <Badge>{KIND_LABELS[hit.kind]}</Badge>
                  </li>
                ))}
              </ul>
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}

function addressOfHit({ kind, id, title }: Hit): string {
  return kind === 'lot' ? addressOfLot(id, title) : addressOf(kind, id);
}
