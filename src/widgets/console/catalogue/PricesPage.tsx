import type { ReactElement, ReactNode } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import {
  acceptPrices,
  discardPrices,
  searchHeldPrices,
  setPriceLimits,
  showPriceGuard,
  undoPriceImport,
  type HeldPrice,
} from '../../../core/contract/operator/prices';
import { formatDate, formatInteger, formatMoney } from '../../../core/rules/format';
import { formatMoment } from '../../../core/rules/formatMoment';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import { row as rowStyle } from '../../ui/base.css';
import { moneyColumn } from '../../ui/columns';
import { Loaded } from '../../ui/Loaded';
import type { Column } from '../../ui/Table';
import { Action } from '../kit/Action';
import { asWhole, counted, REASON } from '../kit/fields';
import { Listing } from '../kit/Listing';
import { Page, Panel } from '../kit/Page';
import { RecordLink } from '../kit/places';
import { useRead } from '../kit/useRead';

type Guard = OutputOf<typeof showPriceGuard>;

/** What the guard on price lists has held, its limits, and the button that undoes the last list. */
export function PricesPage(): ReactElement {
  return (
    <Loaded from={useRead(showPriceGuard, {})}>
      {(guard) => (
        <Page
          title="Precios"
          lead={describeLastList(guard)}
          actions={
            <>
              <ChangeLimits {...guard} />
              <Undo {...guard} />
            </>
          }
        >
          <HeldPrices {...guard} />
        </Page>
      )}
    </Loaded>
  );
}

function describeLastList({ lastImport }: Guard): string | undefined {
  if (!lastImport) return undefined;
  const outcome = lastImport.isUndone
    ? 'se deshizo'
    : `cambió ${counted(lastImport.changed, 'precio')}`;
  return `La última lista se cargó el ${formatMoment(lastImport.importedAt)} y ${outcome}.`;
}

function HeldPrices({ limits, held, lastImport }: Guard): ReactElement {
  const version = lastImport?.version ?? '';
  const columns: Column<HeldPrice>[] = [
    {
      header: 'Producto',
      kind: 'title',
      cell: (row) => (
        <RecordLink kind="product" id={row.idProduct}>
          {row.productName}
        </RecordLink>
      ),
    },
    { header: 'Lista del', cell: ({ day }) => formatDate(day) },
    moneyColumn('Antes', ({ lastPrice }) => lastPrice),
    moneyColumn('En la lista', ({ price }) => price),
    {
      header: 'Decisión',
      kind: 'action',
      cell: (row) => (
        <div className={rowStyle} style={{ flexWrap: 'nowrap' }}>
          <Decide version={version} only={row} />
        </div>
      ),
    },
  ];
  return (
    <Panel
      title="Retenidos"
      lead={`Se retienen las bajas de más del ${limits.fallPercent}% y las subas de más del ${formatInteger(limits.risePercent)}%. Mientras tanto, rige el precio anterior.`}
      actions={held > 1 && <Decide version={version} count={held} />}
    >
      <Listing
        label="Precios retenidos"
        source={searchHeldPrices}
        input={{}}
        columns={columns}
        rowKey={({ idProduct }) => idProduct}
        empty="No hay precios retenidos."
      />
    </Panel>
  );
}

function Decide({
  version,
  only,
  count = 1,
}: {
  version: string;
  only?: HeldPrice;
  count?: number;
}): ReactNode {
  const subject = only
    ? `${only.productName}, de ${formatMoney(only.lastPrice)} a ${formatMoney(only.price)}`
    : counted(count, 'precio');
  const decisions = [
    ['Descartar', discardPrices, 'No cambia ningún precio.', 'Descartamos'],
    ['Aceptar', acceptPrices, 'Las farmacias compran al precio nuevo desde ahora.', 'Aceptamos'],
  ] as const;
  return decisions.map(([verb, endpoint, effect, done]) => (
    <Action
      key={verb}
      label={only ? verb : `${verb} todos`}
      about={only?.productName}
      needs={['catalogue.edit']}
      fields={[REASON]}
      stored={{ version }}
      send={({ reason }, seen) =>
        callAsStaff(endpoint, { codes: only && [only.idProduct], version: seen.version, reason })
      }
      done={(result) =>
        result.count > 0 ? `${done} ${counted(result.count, 'precio')}.` : 'Ya estaba resuelto.'
      }
    >
      <p>
        <strong>{subject}.</strong> {effect}
      </p>
    </Action>
  ));
}

function ChangeLimits({ limits: { fallPercent, risePercent, version } }: Guard): ReactElement {
  return (
    <Action
      label="Cambiar los límites"
      needs={['catalogue.edit']}
      fields={[
        { name: 'fall', label: 'Baja máxima (%)', ...asWhole(1, 100) },
        { name: 'rise', label: 'Suba máxima (%)', ...asWhole(1, 1_000_000) },
      ]}
      stored={{ version, values: { fall: String(fallPercent), rise: String(risePercent) } }}
      send={({ fall, rise }, seen) =>
        callAsStaff(setPriceLimits, {
          fallPercent: Number(fall),
          risePercent: Number(rise),
          version: seen.version,
        })
      }
      done={() => 'Guardamos los límites, para las próximas listas.'}
    />
  );
}

function Undo({ lastImport }: Guard): ReactElement {
  return (
    <Action
      label="Deshacer la última lista"
      needs={['catalogue.edit']}
      disabled={!lastImport || lastImport.isUndone}
      isDestructive
      fields={[REASON]}
      stored={{ version: lastImport?.version ?? '' }}
      send={({ reason }, { version }) => callAsStaff(undoPriceImport, { version, reason })}
      done={({ restored }) => `Restauramos ${counted(restored, 'precio')}.`}
    >
      <p>
        Se deshace el cambio de <strong>{counted(lastImport?.changed ?? 0, 'precio')}</strong>,
        salvo los editados después. Los productos que agregó quedan sin precio. Los pedidos hechos
        no cambian.
      </p>
    </Action>
  );
}
