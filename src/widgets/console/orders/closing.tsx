/** What is said before and after closing orders ahead of their cut-off. */
import { useState, type ReactElement } from 'react';
import type { CutoffReport } from '../../../core/contract/operator/deliveries';
import { formatMoney } from '../../../core/rules/format';
import { counted } from '../kit/fields';

/** It keeps the figures that it opened with, as orders that come later stay open. */
export function ClosingNotice(figures: { orders: number; total: number }): ReactElement {
  const [{ orders, total }] = useState(figures);
  return (
    <p>
      Vas a cerrar {counted(orders, 'pedido')} por <strong>{formatMoney(total)}</strong>. Al cerrar
      se arma el reparto y, si no factura el ERP, la factura. No se puede deshacer.
    </p>
  );
}

export function describeClosing({ orders, held }: CutoffReport): string {
  const closed =
    orders > 0 ? `Cerramos ${counted(orders, 'pedido')}.` : 'No quedaban pedidos para cerrar.';
  return held ? `${closed} Retenidos por cliente bloqueado: ${held}.` : closed;
}
