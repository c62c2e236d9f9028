import { useState, type ReactElement } from 'react';
import type { Entry } from '../../../core/contract/receiving';
import { fill } from '../../../core/messages';
import { readExpiry } from '../../../core/rules/boxExpiry';
import { printedBarcode } from '../../../core/rules/codes';
import { formatTime } from '../../../core/rules/format';
import { MAX_LOT_LENGTH } from '../../../core/rules/returns';
import type { TallyLine } from '../../../core/rules/tally';
import { small, spread, stack } from '../../ui/base.css';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Checkbox';
import { Dialog } from '../../ui/Dialog';
import { Field } from '../../ui/Field';
import { Figures } from '../../ui/Figures';
import { useForm } from '../../ui/useForm';
import { receivingText as text } from './messages';
import { countInWords, Flags, joined, lotInWords } from './parts';
import { item, itemText, list, manualFields } from './receiving.css';
import type { Counting } from './useCounting';

interface LineDialogProps {
  line: TallyLine;
  counting: Counting;
  onClose(): void;
}

/** One product: what the delivery says of it, a count by hand, and each entry with its undo. */
export function LineDialog(props: LineDialogProps): ReactElement {
  const { line, counting, onClose } = props;
  const lots = line.lots.map(({ lot, expiresOn, units }) => (
    <div key={lot}>{joined(lotInWords(lot, expiresOn), `${units} u.`)}</div>
  ));
  return (
    <Dialog title={line.productName} onClose={onClose}>
      <Figures
        items={[
          [text.counted, countInWords(line)],
          [text.barcode, line.barcodes.map(printedBarcode).join(', ')],
          [text.toldLots, lots.length > 0 && lots],
          [text.recalledLots, line.recalledLots.join(', ')],
        ]}
      />
      {counting.isOpen && line.idProduct && <ManualCount {...props} />}
      <ul className={list}>
        {[...line.counts].reverse().map((count) => {
          const { entry, units, flags } = count;
          const serial = entry.serial && fill(text.serial, { serial: entry.serial });
          return (
            <li key={entry.key} className={item}>
              <div className={itemText}>
                {joined(`${units} u.`, lotInWords(entry.lot, entry.expiry), serial)}
                <Flags flags={flags} />
                <p className={small}>
                  {joined(methodOf(entry), entry.userName, formatTime(entry.at))}
                </p>
              </div>
              {counting.isOpen && (
                <Button variant="quiet" onClick={() => counting.undo({ line, count })}>
                  {text.undo}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

function methodOf({ barcode, isTick }: Entry): string {
  if (barcode) return text.scanned;
  return isTick ? text.ticked : text.byHand;
}

function ManualCount({ line, counting, onClose }: LineDialogProps): ReactElement {
  const [isBroken, setBroken] = useState(false);
  const form = useForm({
    initial: { units: '', lot: '', expiry: '' },
    check: ({ units, expiry }) => ({
      units: /^[1-9]\d{0,3}$/.test(units.trim()) ? undefined : text.badUnits,
      expiry: !expiry.trim() || readExpiry(expiry) ? undefined : text.badExpiry,
    }),
    send({ units, lot, expiry }) {
      const box = { lot: lot.trim() || undefined, expiry: readExpiry(expiry), isBroken };
      counting.add({ idProduct: line.idProduct, units: Number(units), ...box });
      return Promise.resolve(onClose());
    },
  });
  return (
    <form {...form.props} className={stack}>
      <div className={manualFields}>
        <Field label={text.units} inputMode="numeric" autoComplete="off" {...form.field('units')} />
        <Field
          label={text.lot}
          maxLength={MAX_LOT_LENGTH}
          autoComplete="off"
          {...form.field('lot')}
        />
        <Field
          label={text.expiry}
          placeholder={text.expiryHint}
          autoComplete="off"
          {...form.field('expiry')}
        />
      </div>
      <div className={spread}>
        <Checkbox checked={isBroken} onChange={setBroken}>
          {text.broken}
        </Checkbox>
        <Button type="submit" variant="primary">
          {text.add}
        </Button>
      </div>
      {isBroken && <p className={small}>{text.brokenHint}</p>}
    </form>
  );
}
