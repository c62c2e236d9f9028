import { Trash2 } from 'lucide';
import { useLayoutEffect, useRef, type ReactElement, type ReactNode } from 'react';
import type { Quote } from '../../../core/contract/operator/phoneOrders';
import { formatInteger } from '../../../core/rules/format';
import { MAX_VALE_LENGTH } from '../../../core/rules/orderStatus';
import { MAX_QUANTITY } from '../../../core/rules/quantity';
import {
  isOrderable,
  withPhoneLine,
  type ChangeDraft,
  type PhoneDraft,
  type PhoneLine,
} from '../../../core/staff/phoneDraft';
import { Button } from '../../ui/Button';
import { control } from '../../ui/control.css';
import { fault } from '../../ui/Field.css';
import { Money } from '../../ui/Money';
import type { Column } from '../../ui/Table';
import { unitsBox } from '../kit/kit.css';
import { Rows } from '../kit/Listing';
import { actionsColumn } from '../kit/staffColumns';

interface PhoneLinesProps {
  draft: PhoneDraft;
  quote?: Quote;
  /** The line whose quantity takes the focus. */
  added?: { idProduct: string };
  change: ChangeDraft;
  onEnter(): void;
}

export function PhoneLines({
  draft,
  quote,
  added,
  change,
  onEnter,
}: PhoneLinesProps): ReactElement {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const input =
      added && box.current?.querySelector<HTMLInputElement>(`[name="${added.idProduct}"]`);
    input?.focus();
    input?.select();
  }, [added]);
  const quoted = new Map(quote?.lines.map((line) => [line.idProduct, line]));
  const nameOf = ({ idProduct }: PhoneLine): string =>
    quoted.get(idProduct)?.productName ?? `Producto ${idProduct}`;
  const edit = ({ idProduct }: PhoneLine, next?: Partial<PhoneLine>): void =>
    change((held) => withPhoneLine(held, idProduct, next));
  const amountColumn = (header: string, field: 'unitPrice' | 'total'): Column<PhoneLine> => ({
    header,
    kind: 'amount',
    cell(line) {
      const priced = isOrderable(line) && quoted.get(line.idProduct);
      return priced ? <Money pesos={priced[field]} /> : '—';
    },
  });
  const columns: Column<PhoneLine>[] = [
    {
      header: 'Producto',
      kind: 'title',
      cell: (line) => (
        <>
          {nameOf(line)}
          <Shortfall line={line} quoted={quoted.get(line.idProduct)} />
          {quoted.get(line.idProduct)?.needsVale && (
            <input
              className={control}
              placeholder="Número de vale"
              aria-label={`Vale de ${nameOf(line)}`}
              maxLength={MAX_VALE_LENGTH}
              disabled={!!draft.sent}
              value={line.valeNumber ?? ''}
              onChange={(event) => edit(line, { valeNumber: event.currentTarget.value })}
            />
          )}
        </>
      ),
    },
    {
      header: 'Cantidad',
      kind: 'amount',
      cell: (line) => (
        <input
          name={line.idProduct}
          className={`${control} ${unitsBox}`}
          inputMode="numeric"
          autoComplete="off"
          aria-label={`Cantidad de ${nameOf(line)}`}
          aria-invalid={!isOrderable(line)}
          disabled={!!draft.sent}
          value={line.quantity}
          onChange={(event) => edit(line, { quantity: event.currentTarget.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            // Cancel the key, so that it does not submit the search that gets the focus.
            event.preventDefault();
            onEnter();
          }}
        />
      ),
    },
    amountColumn('Precio sin IVA', 'unitPrice'),
    amountColumn('Total', 'total'),
    actionsColumn((line) => (
      <Button
        variant="quiet"
        icon={Trash2}
        label={`Quitar ${nameOf(line)}`}
        disabled={!!draft.sent}
        onClick={() => edit(line)}
      />
    )),
  ];
  return (
    <div ref={box}>
      <Rows
        label="Productos del pedido"
        columns={columns}
        rows={draft.lines}
        rowKey={({ idProduct }) => idProduct}
        empty="Buscá un producto o pegá una lista."
      />
    </div>
  );
}

function Shortfall({
  line,
  quoted,
}: {
  line: PhoneLine;
  quoted?: Quote['lines'][number];
}): ReactNode {
  if (!isOrderable(line))
    return (
      <p className={fault}>
        Escribí una cantidad de 1 a {formatInteger(MAX_QUANTITY)}, sin puntos.
      </p>
    );
  return (
    quoted?.note && (
      <p className={fault}>
        Se confirman {quoted.confirmed} de {quoted.ordered}. {quoted.note}
      </p>
    )
  );
}
