import { useRef, useState, type ReactElement } from 'react';
import { ApiError } from '../../../core/api/ApiError';
import { showCustomer, type CustomerDetail } from '../../../core/contract/operator/customers';
import {
  quoteForCustomer,
  readPastedOrder,
  type PastedLine,
} from '../../../core/contract/operator/phoneOrders';
import type { Product } from '../../../core/contract/product';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import {
  EMPTY_DRAFT,
  toQuoteLines,
  withPasted,
  withUnits,
  type ChangeDraft,
} from '../../../core/staff/phoneDraft';
import { Alert } from '../../ui/Alert';
import { padded, small } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Loaded } from '../../ui/Loaded';
import { Action } from '../kit/Action';
import { counted } from '../kit/fields';
import { breakable } from '../kit/kit.css';
import { Page, Panel } from '../kit/Page';
import { RecordLink, useRecordId } from '../kit/places';
import { useDraft } from '../kit/useDraft';
import { useRead } from '../kit/useRead';
import { ConfirmPhoneOrder } from './ConfirmPhoneOrder';
import { FindProducts } from './FindProducts';
import { PhoneLines } from './PhoneLines';

export function PhoneOrderPage(): ReactElement {
  return (
    <Loaded from={useRead(showCustomer, { kunnr: useRecordId() })}>
      {(customer) => <PhoneOrder customer={customer} />}
    </Loaded>
  );
}

function PhoneOrder({ customer: { kunnr, name } }: { customer: CustomerDetail }): ReactElement {
  const [draft, change] = useDraft(`order:${kunnr}`, EMPTY_DRAFT);
  const quote = useRead(quoteForCustomer, { kunnr, lines: toQuoteLines(draft) });
  const searchBox = useRef<HTMLInputElement>(null);
  const [added, setAdded] = useState<{ idProduct: string }>();

  function add({ id: idProduct, minOrder, paq }: Product): void {
    const isThere = draft.lines.some((line) => line.idProduct === idProduct);
    if (!isThere) change((held) => withUnits(held, idProduct, Math.ceil(minOrder / paq) * paq));
    setAdded({ idProduct });
  }

  const lead = (
    <>
      <RecordLink kind="customer" id={kunnr}>
        {name}
      </RecordLink>{' '}
      · a sus precios, y sin tocar su carrito
    </>
  );
  return (
    <Page
      title="Tomar un pedido"
      lead={lead}
      actions={!draft.sent && <PasteList kunnr={kunnr} change={change} />}
    >
      {!draft.sent && <FindProducts kunnr={kunnr} inputRef={searchBox} onAdd={add} />}
      {draft.unread.length > 0 && (
        <UnreadLines
          lines={draft.unread}
          onDismiss={() => change((held) => ({ ...held, unread: [] }))}
        />
      )}
      <Panel
        title="Pedido"
        actions={!draft.sent && draft.lines.length > 0 && <EmptyDraft change={change} />}
      >
        {quote.error && (
          <div className={padded}>
            <Alert severity="error">{quote.error.message}</Alert>
          </div>
        )}
        <PhoneLines
          draft={draft}
          quote={quote.data}
          added={added}
          change={change}
          onEnter={() => searchBox.current?.focus()}
        />
      </Panel>
      <ConfirmPhoneOrder kunnr={kunnr} name={name} draft={draft} quote={quote} change={change} />
    </Page>
  );
}

function EmptyDraft({ change }: { change: ChangeDraft }): ReactElement {
  return (
    <Action
      label="Vaciar"
      title="Vaciar el pedido"
      variant="quiet"
      isDestructive
      send={() => Promise.resolve(change(null))}
      done={() => 'Vaciamos el pedido.'}
    >
      <p>Se quitan todos los productos que cargaste. Todavía no se pidió nada.</p>
    </Action>
  );
}

function UnreadLines({
  lines,
  onDismiss,
}: {
  lines: readonly PastedLine[];
  onDismiss(): void;
}): ReactElement {
  return (
    <Alert severity="warning" action={<Button onClick={onDismiss}>Entendido</Button>}>
      <strong>Estos renglones no entraron al pedido:</strong>
      {lines.map(({ text, problem }, at) => (
        <p key={at} className={breakable}>
          {text} <span className={small}>{problem}</span>
        </p>
      ))}
    </Alert>
  );
}

function PasteList({ kunnr, change }: { kunnr: string; change: ChangeDraft }): ReactElement {
  const [choices, setChoices] = useState<{ text: string; options: [string, string][] }>();
  const list = {
    name: 'text',
    label: 'Lista',
    kind: 'long',
    hint: 'Un producto por renglón, con su código o su nombre, y su cantidad.',
  } as const;
  const layout =
    choices &&
    ({
      name: 'layout',
      label: 'Cómo se lee',
      options: [['', 'Elegí una lectura'], ...choices.options],
    } as const);
  return (
    <Action
      label="Pegar una lista"
      confirm="Agregar al pedido"
      fields={layout ? [list, layout] : [list]}
      send={async ({ text, layout }) => {
        const read = await callAsStaff(readPastedOrder, {
          kunnr,
          text,
          layout: text === choices?.text ? layout : undefined,
        });
        const options = read.choices.map((choice): [string, string] => [
          choice.layout,
          choice.caption,
        ]);
        setChoices(options.length > 0 ? { text, options } : undefined);
        if (options.length > 0)
          throw new ApiError(
            400,
            'ambiguous_file',
            'La lista se puede leer de más de una manera. Elegí cuál.',
          );
        change((draft) => withPasted(draft, read.lines));
        return read.lines.filter(({ problem }) => !problem).length;
      }}
      done={(count) => `Agregamos ${counted(count, 'renglón', 'renglones')}.`}
    />
  );
}
