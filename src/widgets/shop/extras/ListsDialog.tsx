import { useStore } from '@nanostores/react';
import { useSignal } from '@preact/signals-react';
import { useSignals } from '@preact/signals-react/runtime';
import { ListChecks, Trash2 } from 'lucide';
import type { FormEvent, ReactElement } from 'react';
import { call } from '../../../core/api/call';
import { addToCart } from '../../../core/cart/addMany';
import { $cart } from '../../../core/cart/cart';
import { flushEdits } from '../../../core/cart/outbox';
import { inTurn } from '../../../core/cart/savedCart';
import {
  addNamedList,
  getNamedLists,
  MAX_LIST_NAME,
  removeNamedList,
  saveNamedList,
  type NamedList,
} from '../../../core/contract/cartExtras';
import { fill } from '../../../core/messages';
import { formatDate } from '../../../core/rules/format';
import { reportError, showToast } from '../../../core/stores/toasts';
import { row, small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { ConfirmDialog } from '../../ui/ConfirmDialog';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { opener } from '../../ui/lists.css';
import { Loaded } from '../../ui/Loaded';
import { Empty } from '../../ui/states';
import { useCall } from '../../ui/useCall';
import { grow } from '../cart/cart.css';
import { mayEditCart } from '../product/QuantityField';
import { described, entries, entry } from '../scanner/ScanLog.css';
import { ListContents } from './ListContents';
import { listsText as text } from './messages';

/** Saves the cart under a name, and adds a saved list to it in one step. */
export function ListsDialog({ onClose }: { onClose(): void }): ReactElement {
  useSignals();
  const lists = useCall(getNamedLists, {});
  const adding = useSignal<number | undefined>(undefined);
  const toRemove = useSignal<NamedList | undefined>(undefined);
  const shown = useSignal<NamedList | undefined>(undefined);
  const seen = shown.value;
  const isLocked = !mayEditCart() || adding.value !== undefined;

  async function add({ id }: NamedList): Promise<void> {
    if (adding.value !== undefined) return;
    adding.value = id;
    await addToCart(addNamedList, { id }).then(onClose, () => (adding.value = undefined));
  }

  const toEntry = (list: NamedList): ReactElement => (
    <li key={list.id} className={entry}>
      <div className={described}>
        <button
          type="button"
          className={opener}
          aria-label={fill(text.see, list)}
          onClick={() => (shown.value = list)}
        >
          {list.name}
        </button>
        <div className={small}>
          {fill(text.contents, { ...list, day: formatDate(list.savedAt) })}
        </div>
      </div>
      <Button
        aria-label={fill(text.addList, list)}
        busy={adding.value === list.id}
        disabled={isLocked}
        onClick={() => add(list)}
      >
        {text.add}
      </Button>
      <Button
        variant="quiet"
        icon={Trash2}
        label={fill(text.removeList, list)}
        disabled={isLocked}
        onClick={() => (toRemove.value = list)}
      />
    </li>
  );

  return (
    <Dialog title={text.title} onClose={onClose}>
      {mayEditCart() && <SaveForm taken={lists.data?.rowList ?? []} onSaved={lists.reload} />}
      <Loaded from={lists}>
        {({ rowList }) =>
          rowList.length === 0 ? (
            <Empty icon={ListChecks}>{text.empty}</Empty>
          ) : (
            <ul className={entries}>{rowList.map(toEntry)}</ul>
          )
        }
      </Loaded>
      {seen && (
        <Dialog
          title={seen.name}
          isWide
          onClose={() => (shown.value = undefined)}
          actions={
            <Button
              variant="primary"
              busy={adding.value === seen.id}
              disabled={isLocked}
              onClick={() => add(seen)}
            >
              {text.add}
            </Button>
          }
        >
          <ListContents id={seen.id} />
        </Dialog>
      )}
      {toRemove.value && (
        <ConfirmDialog
          title={text.removeTitle}
          confirmText={text.remove}
          isDestructive
          onConfirm={() =>
            call(removeNamedList, { id: toRemove.value?.id ?? 0 }).finally(lists.reload)
          }
          onClose={() => (toRemove.value = undefined)}
        >
          <p>{fill(text.removeWarning, toRemove.value)}</p>
        </ConfirmDialog>
      )}
    </Dialog>
  );
}

function SaveForm({
  taken,
  onSaved,
}: {
  taken: readonly NamedList[];
  onSaved(): unknown;
}): ReactElement {
  useSignals();
  const { lines, reminders } = useStore($cart);
  const typed = useSignal('');
  const name = typed.value.trim();

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (!(await flushEdits())) return;
    await inTurn(() => call(saveNamedList, { name })).then((saved) => {
      showToast(fill(text.saved, saved), 'success');
      typed.value = '';
      onSaved();
    }, reportError);
  }

  if (lines.length + reminders.length === 0) return <p className={small}>{text.emptyCart}</p>;
  return (
    <form className={row} style={{ alignItems: 'end' }} onSubmit={save}>
      <Field
        className={grow}
        label={text.name}
        placeholder={text.example}
        maxLength={MAX_LIST_NAME}
        value={typed.value}
        onChange={(value) => (typed.value = value)}
      />
      <Button type="submit" variant="primary" disabled={name === ''}>
        {taken.some((list) => list.name === name) ? text.replace : text.save}
      </Button>
    </form>
  );
}
