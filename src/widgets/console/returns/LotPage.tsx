import type { ReactElement } from 'react';
import { showLot, type LotReport } from '../../../core/contract/operator/recalls';
import { Alert } from '../../ui/Alert';
import { countColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { usePlace } from '../../ui/useNavigation';
import { Rows } from '../kit/Listing';
import { Page, Panel } from '../kit/Page';
import { RecordLink, RecordLinks } from '../kit/places';
import { customerColumn } from '../kit/staffColumns';
import { useRead } from '../kit/useRead';
import { StartRecall } from './StartRecall';

const COLUMNS: Column<LotReport['recipients'][number]>[] = [
  customerColumn((recipient) => recipient.name),
  {
    header: 'Pedidos',
    cell: ({ orderNumbers }) => <RecordLinks kind="order" ids={orderNumbers} />,
  },
  countColumn('Unidades', (recipient) => recipient.units),
];

export function LotPage(): ReactElement {
  const { code = '', lot = '' } = usePlace().search;
  return (
    <Loaded from={useRead(showLot, { code, lot })}>
      {({ idProduct, productName, recallNumber, recipients }) => (
        <Page
          title={`Lote ${lot}`}
          lead={
            <RecordLink kind="product" id={idProduct}>
              {productName}
            </RecordLink>
          }
          actions={!recallNumber && <StartRecall code={idProduct} lot={lot} />}
        >
          {recallNumber && (
            <Alert
              severity="warning"
              action={
                <RecordLink kind="recall" id={recallNumber}>
                  Ver el retiro
                </RecordLink>
              }
            >
              Este lote está retirado del mercado.
            </Alert>
          )}
          <Panel title="Quién lo recibió">
            <Rows
              label="Farmacias que recibieron el lote"
              columns={COLUMNS}
              rows={recipients}
              rowKey={({ kunnr }) => kunnr}
              empty="Este lote todavía no salió del depósito."
            />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
