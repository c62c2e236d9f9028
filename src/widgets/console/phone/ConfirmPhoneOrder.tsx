import { useState, type ReactNode } from 'react';
import { isRefusal } from '../../../core/api/ApiError';
import { placeForCustomer, type Quote } from '../../../core/contract/operator/phoneOrders';
import type { OrderResult } from '../../../core/contract/orders';
import { randomKey } from '../../../core/randomKey';
import { formatCutoff, formatMoney } from '../../../core/rules/format';
import { MAX_NOTE_LENGTH } from '../../../core/rules/orderStatus';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import {
  isOrderable,
  toQuoteLines,
  type ChangeDraft,
  type PhoneDraft,
} from '../../../core/staff/phoneDraft';
import { reportError, showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { Button } from '../../ui/Button';
import { Figures } from '../../ui/Figures';
import { strip } from '../../ui/lists.css';
import type { Called } from '../../ui/useCall';
import { useNavigation } from '../../ui/useNavigation';
import { Action } from '../kit/Action';
import { counted, YES } from '../kit/fields';
import { totalsBar } from '../kit/kit.css';
import { addressOf } from '../kit/places';

interface ConfirmPhoneOrderProps {
  kunnr: string;
  name: string;
  draft: PhoneDraft;
  quote: Called<Quote>;
  change: ChangeDraft;
}

const FIELDS = [
  { name: 'note', label: 'Nota para el depósito', isOptional: true, maxLength: MAX_NOTE_LENGTH },
  { name: 'pickUp', label: 'Lo retira la farmacia', kind: 'box' },
] as const;

export function ConfirmPhoneOrder({
  kunnr,
  name,
  draft,
  quote,
  change,
}: ConfirmPhoneOrderProps): ReactNode {
  const { navigate } = useNavigation();
  const [busy, setBusy] = useState(false);

  /** The request is stored before it goes, so that a lost reply or a reload can only repeat it. */
  async function place(sent: NonNullable<PhoneDraft['sent']>): Promise<OrderResult> {
    change((held) => ({ ...held, sent }));
    setBusy(true);
    try {
      const result = await callAsStaff(placeForCustomer, sent.order, { key: sent.key });
      change(null);
      navigate(addressOf('order', result.orderNumber));
      return result;
    } catch (error) {
      if (isRefusal(error)) change((held) => ({ ...held, sent: undefined }));
      throw error;
    } finally {
      setBusy(false);
    }
  }

  const { sent } = draft;
  if (!quote.data || draft.lines.length === 0) return null;
  const { total, freeCredit, cutoffAt, refusal, version, lines } = quote.data;
  const short = lines.filter((line) => line.note).length;
  const retry = (): Promise<void> | undefined =>
    sent && place(sent).then((result) => showToast(describePlaced(result), 'success'), reportError);
  return (
    <>
      {refusal && !sent && <Alert severity="error">{refusal}</Alert>}
      {sent && !busy && (
        <Alert
          severity="warning"
          action={
            <Button variant="primary" onClick={retry}>
              Reintentar
            </Button>
          }
        >
          No sabemos si el pedido se hizo, porque no hubo respuesta. Reintentá: no se hace dos
          veces.
        </Alert>
      )}
      <div className={`${strip} ${totalsBar}`}>
        <Figures
          items={[
            ['Total con IVA', <strong key="total">{formatMoney(total)}</strong>],
            ['Crédito disponible', formatMoney(freeCredit)],
            ['Cierre', cutoffAt && formatCutoff(cutoffAt)],
          ]}
        />
        <Action
          label="Confirmar el pedido"
          variant="primary"
          disabled={quote.loading || !!refusal || !!sent || !draft.lines.every(isOrderable)}
          fields={FIELDS}
          stored={{ version, facts: { Total: formatMoney(total) } }}
          send={({ note, pickUp }, seen) =>
            place(
              sent ?? {
                key: randomKey(),
                order: {
                  kunnr,
                  lines: toQuoteLines(draft),
                  note,
                  pickUpInStore: pickUp === YES,
                  version: seen.version,
                },
              },
            )
          }
          done={describePlaced}
        >
          <p>
            Pedís {counted(lines.length, 'producto')} para {name}, por{' '}
            <strong>{formatMoney(total)}</strong>. Queda a tu nombre, y le avisamos a la farmacia.
          </p>
          {short > 0 && (
            <Alert severity="warning">Productos que no se confirman enteros: {short}.</Alert>
          )}
          {draft.unread.length > 0 && (
            <Alert severity="warning">
              Renglones pegados que no entraron: {draft.unread.length}.
            </Alert>
          )}
        </Action>
      </div>
    </>
  );
}

function describePlaced({ orderNumber, total }: OrderResult): string {
  return `Hicimos el pedido N.º ${orderNumber}, por ${formatMoney(total)}.`;
}
