import type { ReactElement } from 'react';
import type { OutputOf } from '../../../core/contract/endpoint';
import { searchDiscounts } from '../../../core/contract/operator/customers';
import { formatDate, formatMoney, formatPercent } from '../../../core/rules/format';
import { IMPORT_RIGHTS } from '../../../core/rules/staff';
import type { Column } from '../../ui/Table';
import { Listing } from '../kit/Listing';
import { useMay } from '../kit/me';
import { Toolbar } from '../kit/Page';
import { To } from '../kit/places';

type Rule = OutputOf<typeof searchDiscounts>['rowList'][number];

const COLUMNS: Column<Rule>[] = [
  {
    header: 'Productos',
    kind: 'title',
    cell: ({ productName, lab, sector }) =>
      productName ?? ([lab, sector].filter(Boolean).join(', ') || 'Todos'),
  },
  {
    header: 'Regla de',
    cell: ({ customerGroup }) => (customerGroup ? `Grupo ${customerGroup}` : 'Este cliente'),
  },
  { header: 'Desde', cell: ({ startsOn }) => (startsOn ? formatDate(startsOn) : '—') },
  { header: 'Hasta', cell: ({ endsOn }) => (endsOn ? formatDate(endsOn) : '—') },
  {
    header: 'Condición',
    kind: 'amount',
    cell: ({ percentage, netPrice }) =>
      netPrice === null ? formatPercent(percentage ?? 0) : `${formatMoney(netPrice)} neto`,
  },
];

export function CustomerDiscounts({ kunnr }: { kunnr: string }): ReactElement {
  const may = useMay();
  return (
    <>
      <Toolbar lead="Reemplazan al descuento general. Gana la regla del cliente sobre la del grupo, y después la más específica.">
        {may(IMPORT_RIGHTS.discounts) && <To href="/imports?kind=discounts">Cargar descuentos</To>}
      </Toolbar>
      <Listing
        label="Descuentos"
        source={searchDiscounts}
        input={{ kunnr }}
        columns={COLUMNS}
        rowKey={({ id }) => id}
        empty="Este cliente tiene solo su descuento general."
      />
    </>
  );
}
