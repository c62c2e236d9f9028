import type { ReactElement } from 'react';
import type { Difference } from '../../../core/contract/receiving';
import { fill } from '../../../core/messages';
import { MAX_LOT_LENGTH, REASON_NAMES, TYPE_NAMES } from '../../../core/rules/returns';
import { small, tones } from '../../ui/base.css';
import { Checkbox } from '../../ui/Checkbox';
import { Field } from '../../ui/Field';
import { receivingText as text } from './messages';
import { joined, lotInWords } from './parts';
import { groupTitle, item, itemText, list, lotField } from './receiving.css';

export interface Choice {
  isChosen: boolean;
  lot: string;
}

interface Choosing {
  choiceOf(difference: Difference): Choice;
  /** Absent for a user who may not claim. */
  onChoose?(id: string, choice: Choice): void;
  /** The user tried to finish with a lot left empty. */
  lacksLot?: boolean;
}

const TYPES = ['missing', 'leftovers', 'commodities', 'expired'] as const;

/** The requests that finishing would make, and then what it would leave. */
export function Differences(props: Choosing & { differences: Difference[] }): ReactElement {
  const { differences, ...choosing } = props;
  const open = differences.filter(({ state }) => state === 'open');
  const groups = [
    ...TYPES.map((type) => ({
      title: TYPE_NAMES[type],
      rows: open.filter((one) => one.type === type),
    })),
    { title: text.notClaimed, rows: differences.filter(({ state }) => state !== 'open') },
  ].filter(({ rows }) => rows.length > 0);
  return (
    <>
      {groups.map(({ title, rows }) => (
        <section key={title} aria-label={title}>
          <h3 className={groupTitle}>{title}</h3>
          <ul className={list}>
            {rows.map((difference, at) => (
              <Row key={`${difference.id} ${at}`} difference={difference} {...choosing} />
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function Row(props: Choosing & { difference: Difference }): ReactElement {
  const { difference, choiceOf, onChoose, lacksLot } = props;
  const { id, productName, quantity, reason, invoiceNumber, note, asksLot } = difference;
  const choice = choiceOf(difference);
  const canChoose = difference.state === 'open' && onChoose;
  const takesLot = canChoose && asksLot && choice.isChosen;
  const details = joined(
    REASON_NAMES[reason],
    lotInWords(takesLot ? null : difference.lot, difference.expiry),
    invoiceNumber && fill(text.invoice, { number: invoiceNumber }),
  );
  const described = (
    <div className={itemText}>
      <strong>{quantity} u.</strong> {productName}
      <p className={small}>{details}</p>
      {note && <p className={tones.warning}>{note}</p>}
    </div>
  );
  if (!canChoose) return <li className={item}>{described}</li>;
  return (
    <li className={item}>
      <Checkbox
        checked={choice.isChosen}
        onChange={(isChosen) => onChoose(id, { ...choice, isChosen })}
      >
        {described}
      </Checkbox>
      {takesLot && (
        <Field
          className={lotField}
          label={text.lot}
          aria-label={fill(text.lotOf, { name: productName })}
          maxLength={MAX_LOT_LENGTH}
          autoComplete="off"
          value={choice.lot}
          error={lacksLot && !choice.lot.trim() ? text.lotMissing : undefined}
          onChange={(lot) => onChoose(id, { ...choice, lot })}
        />
      )}
    </li>
  );
}
