import type { ReactElement } from 'react';
import { MAX_PAGE_SIZE } from '../../../core/contract/fields';
import {
  mergeProducts,
  searchDuplicates,
  type Duplicate,
} from '../../../core/contract/operator/products';
import { surePairsOf } from '../../../core/rules/surePairs';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { REASON } from '../kit/fields';
import { Listing } from '../kit/Listing';
import { Page, Panel } from '../kit/Page';
import { RecordLink } from '../kit/places';
import { useRead } from '../kit/useRead';
import { Merge, MERGE_EFFECT, SCHEMES } from './productActions';

const link = ({ idProduct, productName }: Duplicate['kept']): ReactElement => (
  <RecordLink kind="product" id={idProduct}>
    {productName}
  </RecordLink>
);

const COLUMNS: Column<Duplicate>[] = [
  { header: 'Duplicado', kind: 'title', cell: ({ duplicate }) => link(duplicate) },
  { header: 'Se conserva', cell: ({ kept }) => link(kept) },
  { header: 'Comparten', cell: ({ scheme, code }) => `${SCHEMES[scheme]} ${code}` },
  {
    header: 'Acción',
    kind: 'action',
    cell: ({ duplicate, kept }) => <Merge duplicate={duplicate} kept={kept} />,
  },
];

export function DuplicatesPage(): ReactElement {
  const first = useRead(searchDuplicates, {
    pageSetting: { PageIndex: 1, PageSize: MAX_PAGE_SIZE },
  });
  const pairs = surePairsOf(first.data?.rowList ?? []);
  const mergeSure = pairs.length > 1 && (
    <Action
      label={`Unir ${pairs.length} pares seguros`}
      needs={['catalogue.edit']}
      isDestructive
      fields={[REASON]}
      send={({ reason }) => callAsStaff(mergeProducts, { pairs, reason })}
      done={() => 'Unimos los productos.'}
    >
      <p>
        Comparten el número de Alfabeta, y se conserva el único que tiene código propio.{' '}
        {MERGE_EFFECT}
      </p>
    </Action>
  );
  return (
    <Page title="Duplicados" lead="Productos que comparten un código." actions={mergeSure}>
      <Panel>
        <Listing
          label="Duplicados"
          source={searchDuplicates}
          input={{}}
          columns={COLUMNS}
          rowKey={({ duplicate, kept }) => duplicate.idProduct + kept.idProduct}
          empty="No hay duplicados."
        />
      </Panel>
    </Page>
  );
}
