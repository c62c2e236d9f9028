import { useState, type ReactElement } from 'react';
import {
  moveDelivery,
  type CarriedProduct,
  type DeliveryDetail,
} from '../../../core/contract/operator/deliveries';
import type { Checked } from '../../../core/rules/bankCodes';
import { printedBarcode } from '../../../core/rules/codes';
import { formatInteger, formatMoney } from '../../../core/rules/format';
import { parseScan } from '../../../core/rules/scan';
import { callAsStaff } from '../../../core/staff/callAsStaff';
import {
  faultOfPacked,
  pack,
  packedOf,
  toDispatch,
  unitsPacked,
  unitsToSend,
  type Packed,
  type Packing,
} from '../../../core/staff/packing';
import { Alert } from '../../ui/Alert';
import { padded, stack } from '../../ui/base.css';
import { Field } from '../../ui/Field';
import { Figures } from '../../ui/Figures';
import { strip } from '../../ui/lists.css';
import { beep } from '../../ui/scanner/beep';
import { CameraButton } from '../../ui/scanner/CameraButton';
import { scanText } from '../../ui/scanner/messages';
import { useScans } from '../../ui/scanner/useScans';
import { Action } from '../kit/Action';
import { counted, REASON } from '../kit/fields';
import { totalsBar } from '../kit/kit.css';
import { Panel } from '../kit/Page';
import { useDraft } from '../kit/useDraft';
import { describeLot, PackedProducts } from './PackedProducts';

type Feedback = { severity: 'info' | 'success' | 'error'; words: string };

/** The warehouse scans each box, which counts it and notes its lot, expiry and serial. */
export function PackDelivery({ delivery }: { delivery: DeliveryDetail }): ReactElement {
  const { deliveryNumber, products } = delivery;
  const [packing, change] = useDraft<Packing>(`delivery:${deliveryNumber}`, {});
  const [feedback, setFeedback] = useState<Feedback>({
    severity: 'info',
    words: 'Escaneá cada caja. Un Datamatrix registra su lote, vencimiento y serie.',
  });
  const [typed, setTyped] = useState('');

  function update(
    product: CarriedProduct,
    next: (packed: Packed) => Checked<Packed>,
  ): Checked<Packed> {
    let outcome: Checked<Packed> = { fault: '' };
    change((held) => {
      outcome = next(packedOf(held, product));
      return outcome.fault === undefined ? { ...held, [product.idProduct]: outcome.value } : held;
    });
    return outcome;
  }

  function count(code: string): Feedback {
    const byOwnCode = products.filter(({ ownCodes }) =>
      ownCodes.includes(code.trim().toUpperCase()),
    );
    const scan: ReturnType<typeof parseScan> =
      byOwnCode.length > 0 ? { gtin: '' } : parseScan(code);
    if ('fault' in scan) return { severity: 'error', words: scanText[scan.fault] };
    const [product, other] = [
      ...byOwnCode,
      ...products.filter(({ barcodes }) => barcodes.includes(scan.gtin)),
    ];
    if (!product)
      return {
        severity: 'error',
        words: `El producto ${printedBarcode(scan.gtin)} no va en este reparto.`,
      };
    if (other)
      return {
        severity: 'error',
        words: 'Ese código es de varios productos del reparto. Cargá su lote a mano.',
      };
    const box = {
      lot: scan.lot ?? '',
      expiresOn: scan.expiry ?? null,
      units: 1,
      serials: scan.serial ? [scan.serial] : [],
    };
    const outcome = update(product, (packed) => pack(product, packed, box));
    if (outcome.fault !== undefined) return { severity: 'error', words: outcome.fault };
    return {
      severity: 'success',
      words: `${product.productName}: ${unitsPacked(outcome.value)} de ${product.confirmed}.`,
    };
  }

  function onScan(code: string): void {
    const next = count(code);
    setFeedback(next);
    beep(next.severity === 'success' ? 'success' : 'error');
  }

  const anchor = useScans<HTMLFormElement>(onScan);
  const lastScan = <Alert severity={feedback.severity}>{feedback.words}</Alert>;
  return (
    <>
      <Panel title="Preparación" actions={<CameraButton onScan={onScan}>{lastScan}</CameraButton>}>
        <form
          ref={anchor}
          className={`${padded} ${stack}`}
          onSubmit={(event) => {
            event.preventDefault();
            if (typed.trim()) onScan(typed);
            setTyped('');
          }}
        >
          <Field
            label="Código de la caja"
            placeholder="Escaneá, o escribilo y presioná Enter"
            autoComplete="off"
            value={typed}
            onChange={setTyped}
          />
          {lastScan}
        </form>
        <PackedProducts products={products} packing={packing} update={update} />
      </Panel>
      <Dispatch delivery={delivery} packing={packing} onDone={() => change(null)} />
    </>
  );
}

function Dispatch({
  delivery,
  packing,
  onDone,
}: {
  delivery: DeliveryDetail;
  packing: Packing;
  onDone(): void;
}): ReactElement {
  const { deliveryNumber, products, total, version } = delivery;
  const all = products.map((product) => ({ product, packed: packedOf(packing, product) }));
  const sum = (unitsOf: (entry: (typeof all)[number]) => number): number =>
    all.reduce((held, entry) => held + unitsOf(entry), 0);
  const sent = sum(({ packed }) => unitsToSend(packed) ?? 0);
  const scanned = sum(({ packed }) => unitsPacked(packed));
  const short = all.filter(({ product, packed }) => Number(packed.sent) < product.units);
  const shortValue = sum(
    ({ product, packed }) =>
      (product.total / (product.units || 1)) * Math.max(0, product.units - Number(packed.sent)),
  );
  const packedFacts = products.map(({ productName, units, lots }) => [
    productName,
    [`${units} u.`, ...lots.map(describeLot)].join(' · '),
  ]);
  return (
    <div className={`${strip} ${totalsBar}`}>
      <Figures items={[['Escaneadas', `${formatInteger(scanned)} de ${formatInteger(sent)}`]]} />
      <Action
        label="Despachar"
        title={`Despachar el reparto N.º ${deliveryNumber}`}
        variant="primary"
        disabled={all.some(({ product, packed }) => faultOfPacked(product, packed))}
        fields={[short.length > 0 ? REASON : { ...REASON, label: 'Observación', isOptional: true }]}
        stored={{ version, facts: Object.fromEntries(packedFacts) as Record<string, string> }}
        send={({ reason }, seen) =>
          callAsStaff(moveDelivery, {
            deliveryNumber,
            status: 'dispatched',
            ...toDispatch(products, packing),
            version: seen.version,
            reason,
          })
        }
        done={() => {
          onDone();
          return 'Despachamos el reparto.';
        }}
      >
        <p>
          Salen {counted(sent, 'unidad', 'unidades')} de un reparto de{' '}
          <strong>{formatMoney(total)}</strong>. No se puede deshacer.
        </p>
        {scanned < sent && (
          <Alert severity="warning">Unidades sin escanear ni lote: {sent - scanned}.</Alert>
        )}
        {short.length > 0 && (
          <Alert severity="warning">
            Lo que no sale, por unos <strong>{formatMoney(shortValue)}</strong>, no se cobra:
            {short.map(({ product, packed }) => (
              <p key={product.idProduct}>
                {product.productName}: {packed.sent} de {product.units}
              </p>
            ))}
          </Alert>
        )}
      </Action>
    </div>
  );
}
