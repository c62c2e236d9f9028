import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { useId, useState, type ReactElement } from 'react';
import { toApiError } from '../../core/api/ApiError';
import { fill } from '../../core/messages';
import { randomKey } from '../../core/randomKey';
import { saveLine } from '../../core/returns/carts';
import { unitsInCart, type LineDraft } from '../../core/returns/lineDraft';
import { readExpiry } from '../../core/rules/boxExpiry';
import { formatDate, formatInteger } from '../../core/rules/format';
import {
  MAX_LOT_LENGTH,
  needsLot,
  REASON_NAMES,
  REASONS,
  TYPE_NAMES,
  type ReturnKind,
  type ReturnReason,
} from '../../core/rules/returns';
import { Alert } from '../ui/Alert';
import { small, spread, stack } from '../ui/base.css';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Field';
import { uiText } from '../ui/messages';
import { Money } from '../ui/Money';
import { creditOfUnits } from './goodsColumns';
import { GoodsLabel } from './GoodsLabel';
import { text } from './messages';
import { pair } from './returns.css';

interface LineDialogProps {
  type: ReturnKind;
  draft: LineDraft;
  /** Without a draft, the dialog closes. */
  onChange(draft?: LineDraft): void;
}

type Faults = Partial<Record<'quantity' | 'lot' | 'expiry', string>>;

function faultsOf(type: ReturnKind, draft: LineDraft, most: number): Faults {
  const { quantity, lot, expiry, goods } = draft;
  const isQuantity =
    /^\d+$/.test(quantity.trim()) && Number(quantity) >= 1 && Number(quantity) <= most;
  const needsExpiry = type === 'expired' || expiry.trim() !== '';
  return {
    ...(!isQuantity && { quantity: fill(text.badQuantity, { units: formatInteger(most) }) }),
    ...(needsLot(type, goods.isMedicinal) && !lot.trim() && { lot: text.lotMissing }),
    ...(needsExpiry && !readExpiry(expiry) && { expiry: text.badExpiry }),
  };
}

export function LineDialog({ type, draft, onChange }: LineDialogProps): ReactElement {
  useSignals();
  const form = useId();
  const [key] = useState(randomKey);
  const state = useSignal<{ tried?: boolean; busy?: boolean; refusal?: string }>({});
  const { tried, busy, refusal } = state.value;
  const { goods, id } = draft;
  // Keep the limit from when the dialog opened: after a lost reply the cart may already have these very units.
  const [most] = useState(() => Math.max(goods.available - unitsInCart(type, goods, id), 1));
  const faults = faultsOf(type, draft, most);
  const shown = tried ? faults : {};
  const edit = (part: Partial<LineDraft>): void => onChange({ ...draft, ...part });
  const labelOf = (label: string, isNeeded: boolean): string =>
    isNeeded ? label : fill(text.optional, { label });

  async function save(): Promise<void> {
    if (state.value.busy) return;
    state.value = { tried: true, busy: Object.keys(faults).length === 0 };
    if (!state.value.busy) return;
    const { idProduct, invoiceNumber } = goods;
    const line = { reason: draft.reason, lot: draft.lot.trim(), expiry: readExpiry(draft.expiry) };
    const which = { type, id, add: !id, idProduct, invoiceNumber: invoiceNumber ?? undefined };
    await saveLine({ ...which, ...line, quantity: Number(draft.quantity) }, key).then(
      () => onChange(),
      (error: unknown) => (state.value = { tried: true, refusal: toApiError(error).message }),
    );
  }

  const actions = (
    <>
      <Button disabled={busy} onClick={() => onChange()}>
        {uiText.cancel}
      </Button>
      <Button variant="primary" type="submit" form={form} busy={busy}>
        {id ? text.save : text.add}
      </Button>
    </>
  );
  const invoice = goods.invoiceDate
    ? `${text.invoice} ${goods.invoiceNumber}, ${formatDate(goods.invoiceDate)}`
    : text.noInvoice;
  return (
    <Dialog
      title={id ? text.editTitle : fill(text.addTitle, { type: TYPE_NAMES[type] })}
      locked={busy}
      onClose={() => onChange()}
      actions={actions}
    >
      <GoodsLabel
        goods={{ productDescription: goods.productDescription }}
        notes={[goods.lab, invoice]}
      />
      <form
        id={form}
        className={stack}
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          void save();
        }}
      >
        <Field
          label={text.quantity}
          inputMode="numeric"
          autoComplete="off"
          hint={type === 'leftovers' ? undefined : fill(text.upTo, { units: formatInteger(most) })}
          error={shown.quantity}
          value={draft.quantity}
          onFocus={(event) => event.currentTarget.select()}
          onChange={(quantity) => edit({ quantity })}
        />
        <Field
          label={text.reason}
          options={REASONS[type].map((reason) => [reason, REASON_NAMES[reason]])}
          value={draft.reason}
          onChange={(reason) => edit({ reason: reason as ReturnReason })}
        />
        {type !== 'missing' && (
          <div className={pair}>
            <Field
              label={labelOf(text.lot, needsLot(type, goods.isMedicinal))}
              autoComplete="off"
              maxLength={MAX_LOT_LENGTH}
              error={shown.lot}
              value={draft.lot}
              onChange={(lot) => edit({ lot })}
            />
            <Field
              label={labelOf(text.expiry, type === 'expired')}
              autoComplete="off"
              placeholder={text.expiryHint}
              error={shown.expiry}
              value={draft.expiry}
              onChange={(expiry) => edit({ expiry })}
            />
          </div>
        )}
      </form>
      {draft.boxes.length > 0 && <p className={small}>{text.scanMore}</p>}
      {type !== 'leftovers' && (
        <p className={spread}>
          {text.expectedCredit}
          <strong>
            {faults.quantity ? '—' : <Money pesos={creditOfUnits(goods, Number(draft.quantity))} />}
          </strong>
        </p>
      )}
      {refusal && <Alert severity="error">{refusal}</Alert>}
    </Dialog>
  );
}
