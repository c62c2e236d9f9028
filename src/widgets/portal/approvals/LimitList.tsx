import { Pencil } from 'lucide';
import { useState, type ReactElement } from 'react';
import { call } from '../../../core/api/call';
import {
  listLimits,
  MAX_LIMIT,
  setLimits,
  type SpenderRow,
} from '../../../core/contract/approvals';
import { fill } from '../../../core/messages';
import { markChanged } from '../../../core/realtime/revisions';
import { formatMoney } from '../../../core/rules/format';
import { toPesos } from '../../../core/rules/money';
import { readPesos } from '../../../core/rules/paymentAmount';
import { showToast } from '../../../core/stores/toasts';
import { Alert } from '../../ui/Alert';
import { row, small, stack, tones } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Loaded } from '../../ui/Loaded';
import { uiText } from '../../ui/messages';
import { Money } from '../../ui/Money';
import { Table, type Column } from '../../ui/Table';
import { useCall } from '../../ui/useCall';
import { useForm } from '../../ui/useForm';
import { approvalText, limitText as text } from './messages';

const COLUMNS: Column<SpenderRow>[] = [
  {
    header: text.who,
    kind: 'title',
    cell: ({ name, role }) => (
      <>
        <strong>{name}</strong> <span className={small}>{role ?? text.key}</span>
      </>
    ),
  },
  { header: approvalText.pharmacy, cell: ({ pharmacyName }) => pharmacyName },
  { header: text.orderLimit, kind: 'amount', cell: ({ orderLimit }) => shown(orderLimit) },
  { header: text.monthLimit, kind: 'amount', cell: ({ monthLimit }) => shown(monthLimit) },
  { header: text.spent, kind: 'amount', cell: ({ spentInMonth }) => shown(spentInMonth) },
  {
    header: text.actions,
    kind: 'action',
    cell: (spender) => spender.isManageable && <EditLimits spender={spender} />,
  },
];

export function LimitList(): ReactElement {
  return (
    <Loaded from={useCall(listLimits, {})}>
      {({ rowList }) => (
        <Table label={text.title} columns={COLUMNS} rows={rowList} rowKey={({ id }) => id} />
      )}
    </Loaded>
  );
}

function shown(pesos: number | null): ReactElement {
  return pesos === null ? (
    <span className={tones.neutral}>{text.none}</span>
  ) : (
    <Money pesos={pesos} />
  );
}

function EditLimits({ spender }: { spender: SpenderRow }): ReactElement {
  /** As the form first showed it, so that another owner's change is not overwritten unseen. */
  const [seen, setSeen] = useState<SpenderRow>();
  const title = fill(text.edit, { name: spender.name });
  const close = (): void => setSeen(undefined);
  return (
    <>
      <Button variant="quiet" icon={Pencil} label={title} onClick={() => setSeen(spender)} />
      {seen && (
        <Dialog title={title} onClose={close}>
          <LimitsForm spender={seen} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function LimitsForm({ spender, onDone }: { spender: SpenderRow; onDone(): void }): ReactElement {
  const { id, name, version } = spender;
  const form = useForm({
    initial: { orderLimit: written(spender.orderLimit), monthLimit: written(spender.monthLimit) },
    check: ({ orderLimit, monthLimit }) => ({
      orderLimit: readLimit(orderLimit).fault,
      monthLimit: readLimit(monthLimit).fault,
    }),
    async send(values) {
      const orderLimit = readLimit(values.orderLimit).value ?? null;
      const monthLimit = readLimit(values.monthLimit).value ?? null;
      await call(setLimits, { id, version, orderLimit, monthLimit }).finally(() =>
        markChanged('users'),
      );
      showToast(fill(text.saved, { name }), 'success');
      onDone();
    },
  });
  return (
    <form className={stack} {...form.props}>
      <p className={small}>{text.about}</p>
      {spender.role === 'Titular' && <Alert severity="warning">{text.ownerWarning}</Alert>}
      {form.failure && <Alert severity="error">{form.failure.message}</Alert>}
      <Field
        label={text.orderLimit}
        inputMode="decimal"
        placeholder={text.none}
        {...form.field('orderLimit')}
      />
      <Field
        label={text.monthLimit}
        inputMode="decimal"
        placeholder={text.none}
        {...form.field('monthLimit')}
      />
      <div className={row}>
        <Button type="submit" variant="primary" busy={form.busy}>
          {text.save}
        </Button>
        <Button onClick={onDone}>{uiText.cancel}</Button>
      </div>
    </form>
  );
}

function written(pesos: number | null): string {
  return pesos === null ? '' : formatMoney(pesos);
}

/** In pesos. An empty field is no limit. */
function readLimit(typed: string): { value?: number; fault?: string } {
  if (!typed.trim()) return {};
  const read = readPesos(typed);
  if (read.fault !== undefined) return read;
  const { value } = read;
  const isInRange = value >= 0 && toPesos(value) <= MAX_LIMIT;
  return isInRange
    ? { value: toPesos(value) }
    : { fault: fill(text.outOfRange, { most: formatMoney(MAX_LIMIT) }) };
}
